import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { eventually } from '../../support/platform.ts';
import { errors, page, platform, provoke, test } from '../room.ts';

export function otherOriginSuite() {
  test('can neither drive control, read its feed nor frame it', async () => {
    provoke(/CORS|status of 403|net::ERR_|WebSocket connection|frame-ancestors/);
    const other = createServer((_request, response) =>
      response.setHeader('content-type', 'text/html').end('<title>Another site</title>'),
    ).listen(0, '127.0.0.1');
    await once(other, 'listening');
    try {
      await platform.control.applyPolicy({ name: 'resilient' });
      await page.goto(`http://127.0.0.1:${(other.address() as AddressInfo).port}`);
      const feed = await page.evaluate(`(async (url) => {
      const json = { 'content-type': 'application/json' };
      await Promise.allSettled([
        fetch(url + '/api/reset', { method: 'POST', mode: 'no-cors' }),
        fetch(url + '/api/traffic', { method: 'PUT', headers: json, body: '{"scale":1}' }),
        new Promise((onload) => document.body.append(Object.assign(document.createElement('iframe'), { src: url, onload }))),
      ]);
      return new Promise((resolve) => Object.assign(new WebSocket(url.replace('http', 'ws') + '/api/feed'), {
        onmessage: () => resolve('read'),
        onerror: () => resolve('refused'),
      }));
    })(${JSON.stringify(platform.controlUrl)})`);
      expect(feed).toBe('refused');
      expect(await platform.control.status()).toMatchObject({ policy: 'resilient', traffic: 0 });
      expect(await page.frameLocator('iframe').locator('#room').count()).toBe(0);
      await eventually(() => errors.some((error) => error.includes('frame-ancestors')));
    } finally {
      other.close().closeAllConnections();
    }
  });
}
