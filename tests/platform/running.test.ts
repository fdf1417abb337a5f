// One platform, driven as an attendee or a script would drive it. Starting one takes seconds, so the groups share it.

import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { LeaseGrant, Trace } from '@stayhub/topology';
import { ControlClient } from '@stayhub/topology/client';
import { ask, metric, sendJson } from '../support/http.ts';
import {
  eventually,
  freePort,
  runStayhub,
  START_TIMEOUT_MS,
  startPlatform,
  type TestPlatform,
} from '../support/platform.ts';

let platform: TestPlatform;
let control: ControlClient;
const exported: string[] = [];
const collector = createServer((request, response) => {
  void text(request).then((body) => {
    exported.push(`${request.url} ${body}`);
    response.end('{}');
  });
});

beforeAll(async () => {
  const port = await freePort();
  await once(collector.listen(port, '127.0.0.1'), 'listening');
  // A proxy that nothing listens on: any call that honoured it would fail.
  const proxy = `http://127.0.0.1:${await freePort()}`;
  platform = await startPlatform({
    http_proxy: proxy,
    HTTP_PROXY: proxy,
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${port}`,
  });
  control = platform.control;
}, START_TIMEOUT_MS);
afterAll(async () => {
  await platform?.stop();
  collector.close();
});
afterEach(() => control.reset());

const page = (path: string, headers = {}) =>
  ask(platform.siteUrl + path, { headers: { accept: 'application/json', ...headers } });
const many = <T>(count: number, make: () => Promise<T>) => Promise.all(Array.from({ length: count }, make));
const webMetric = async (name: string, ...parts: string[]) =>
  metric((await platform.service('web')).metricsUrl, name, ...parts);

describe('the fault knob', () => {
  const reviews = async () => ask(`${(await platform.service('reviews')).url}/hotels/1/reviews`);

  /** Pays, and then asks how many charges that made. */
  async function pay() {
    const { url } = await platform.service('payments');
    const reference = crypto.randomUUID();
    const answer = await sendJson('POST', `${url}/payments`, {
      reference,
      amountCents: 100,
      currency: 'EUR',
    });
    const charges = (await ask(`${url}/payments?reference=${reference}`)).text.split(reference).length - 1;
    return { status: answer.status, error: answer.error, charges };
  }

  test('slow answers after its latency', async () => {
    await control.injectFault('reviews', { kind: 'slow', latency: '700ms' });
    const answer = await reviews();
    expect(answer.status).toBe(200);
    expect(answer.headersMs).toBeGreaterThan(690);
  });

  test('error answers 503, or the status given, for only the next N', async () => {
    await control.injectFault('reviews', { kind: 'error' });
    expect((await reviews()).status).toBe(503);
    await control.injectFault('reviews', { kind: 'error', status: 500, count: 2 });
    expect([(await reviews()).status, (await reviews()).status, (await reviews()).status]).toEqual([
      500, 500, 200,
    ]);
  });

  test('rate hits that share of requests', async () => {
    await control.injectFault('reviews', { kind: 'error', rate: '25%' });
    const { url } = await platform.service('reviews');
    let failed = 0;
    for (let batch = 0; batch < 4; batch++) {
      failed += (await many(100, () => ask(`${url}/hotels/1/reviews`))).filter(
        ({ status }) => status === 503,
      ).length;
    }
    // Five standard deviations either side of 100.
    expect(failed).toBeGreaterThan(56);
    expect(failed).toBeLessThan(144);
  });

  test('hang holds a worker until the fault is cleared', async () => {
    await control.injectFault('reviews', { kind: 'hang' });
    const held = reviews();
    expect(await Promise.race([held, sleep(600, 'still held')])).toBe('still held');
    expect(await metric((await platform.service('reviews')).metricsUrl, 'resilience_workers_busy')).toBe(1);
    await control.clearFault('reviews');
    expect((await held).status).toBe(200);
  });

  test('reset drops the connection before the work, and lose-response after it', async () => {
    await control.injectFault('payments', { kind: 'reset', count: 1 });
    expect(await pay()).toEqual({ status: 0, error: 'ECONNRESET', charges: 0 });
    await control.injectFault('payments', { kind: 'lose-response', count: 1 });
    expect(await pay()).toEqual({ status: 0, error: 'ECONNRESET', charges: 1 });
  });

  test('drip sends the headers first and the whole body over its latency', async () => {
    const whole = (await reviews()).text;
    await control.injectFault('reviews', { kind: 'drip', latency: '1s' });
    const answer = await reviews();
    expect(answer.text).toBe(whole);
    expect(answer.ms).toBeGreaterThan(990);
    expect(answer.headersMs).toBeLessThan(answer.ms / 2);
  });

  test('down refuses connections, leaves the other servers in its process alone, and ends on the same port', async () => {
    const { url } = await platform.service('partners');
    await control.injectFault('recommendations', { kind: 'down', for: '1500ms' });
    expect((await ask(`${url}/hotels/1/similar`)).error).toBe('ECONNREFUSED');
    expect((await page('/book/1')).status).toBe(200);
    await eventually(async () => (await ask(`${url}/hotels/1/similar`)).status === 200);
    await eventually(async () => Object.keys((await control.status()).faults).length === 0);
  });
});

describe('the outage', () => {
  test('with all 200 workers taken, status, metrics and clearing the fault still answer', async () => {
    await control.applyPolicy({ yaml: 'web: { timeout: none }' });
    await control.injectFault('reviews', { kind: 'hang' });
    const hotels = many(220, () => page('/hotels/1'));
    await eventually(async () => (await webMetric('resilience_queue_length')) === 20);
    await eventually(async () => (await webMetric('stayhub_workers_waiting', '"reviews"')) === 200);

    const login = page('/login');
    expect(await Promise.race([login, sleep(300, 'queued')])).toBe('queued');
    expect((await control.status()).ready).toBe(true);
    await control.clearFault();
    expect(new Set([await login, ...(await hotels)].map(({ status }) => status))).toEqual(new Set([200]));
  });

  test('a reset empties the queue and frees the workers', async () => {
    await control.applyPolicy({ yaml: 'web: { timeout: none }\nservers: { web: { workers: 2 } }' });
    await control.injectFault('reviews', { kind: 'slow', latency: '5m' });
    const hotels = many(5, () => page('/hotels/1'));
    await eventually(async () => (await webMetric('resilience_queue_length')) === 3);
    await control.reset();
    expect((await hotels).map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
      200, 200, 503, 503, 503,
    ]);
  });

  test('status shows an open breaker, which an unchanged block keeps and a reset closes', async () => {
    const yaml = 'reviews: { timeout: 5s, circuitBreaker: { minimumCalls: 3 }, fallback: hide-reviews }';
    await control.applyPolicy({ yaml });
    await control.injectFault('reviews', { kind: 'error' });
    await many(3, () => page('/hotels/1'));
    await eventually(async () => (await control.status()).calls.reviews.breaker === 'open');
    expect(
      (await control.applyPolicy({ yaml: `${yaml}\npricing: { timeout: 9s }` })).calls.reviews.breaker,
    ).toBe('open');
    expect((await control.reset()).calls.reviews.breaker).toBe('none');
  });

  test('a guest cannot lengthen a deadline', async () => {
    await control.applyPolicy({ name: 'resilient' });
    await control.injectFault('web', { kind: 'slow', latency: '3s' });
    expect((await page('/login', { 'x-deadline-ms': '60000' })).status).toBe(504);
  });

  test('one request id follows a failure through the services, and a flood of them is one log line', async () => {
    await control.injectFault('pricing', { kind: 'error' });
    const requestId = (await page('/book/1')).headers['x-request-id'];
    await many(30, () => page('/book/1'));
    const lines = platform
      .logs()
      .split('\n')
      .filter((line) => /a call to (quote|availability) failed/.test(line));
    expect(requestId).toMatch(/^[0-9a-f-]{36}$/);
    expect(
      Object.fromEntries(
        lines.map((line) => JSON.parse(line)).map((entry) => [entry.service, entry.requestId]),
      ),
    ).toEqual({
      booking: requestId,
      web: requestId,
    });
    expect(lines).toHaveLength(2);
  });
});

describe('the control API', () => {
  const put = (path: string, body: unknown, headers = {}) =>
    sendJson('PUT', platform.controlUrl + path, body, headers);

  test('a refused policy or fault changes nothing', async () => {
    await control.applyPolicy({ name: 'resilient' });
    const before = await control.injectFault('mail', { kind: 'error' });
    const refused = await put('/api/policy', {
      yaml: 'pricing: { timeout: 1s }\nreviews: { timout: 300ms }',
    });
    expect(refused.status).toBe(400);
    expect(JSON.parse(refused.text).problems).toEqual([
      { path: 'reviews.timout', line: 2, message: 'unknown key, did you mean timeout?' },
    ]);
    expect((await put('/api/policy', { name: '../package' })).status).toBe(400);
    expect((await put('/api/faults/mail', { kind: 'slow' })).status).toBe(400);
    expect((await put('/api/faults/review', { kind: 'hang' })).text).toContain('did you mean reviews?');
    expect((await put('/api/traffic', { scale: 11 })).text).toContain('from 0 (off) to 10');
    expect(await control.status()).toMatchObject({ policy: 'resilient', faults: before.faults, traffic: 0 });
  });

  test('another web page, another host name or a form cannot drive it', async () => {
    const fault = { kind: 'hang' };
    expect((await put('/api/faults/web', fault, { origin: 'http://127.0.0.1:1' })).status).toBe(403);
    expect((await put('/api/faults/web', fault, { origin: 'null' })).status).toBe(403);
    expect((await put('/api/faults/web', fault, { host: 'localhost.example.com' })).status).toBe(403);
    expect((await put('/api/faults/web', fault, { 'content-type': 'text/plain' })).status).toBe(415);
    const [refusal] = await once(
      new WebSocket(`${platform.controlUrl}/api/instances`, { origin: 'http://127.0.0.1:1' }),
      'error',
    );
    expect(refusal.message).toContain('403');
    expect((await control.status()).faults).toEqual({});
    expect(
      (await put('/api/faults/web', fault, { host: 'localhost:9', origin: 'http://localhost:9' })).status,
    ).toBe(200);
  });

  test('bodies and headers past their limits are refused', async () => {
    expect((await put('/api/policy', { yaml: 'x'.repeat(300_000) })).status).toBe(413);
    expect((await sendJson('POST', `${platform.siteUrl}/login`, { name: 'x'.repeat(17_000) })).status).toBe(
      413,
    );
    expect((await page('/', { cookie: 'x'.repeat(17_000) })).status).toBe(431);
  });

  test('the admin listener cannot be reached through the gateway', async () => {
    const { adminUrl } = await platform.service('web');
    for (const path of [
      '/metrics',
      '/health',
      `${adminUrl}/metrics`,
      `${adminUrl.slice('http:'.length)}/metrics`,
    ]) {
      const answer = await ask(platform.siteUrl, { path });
      expect([path, answer.status]).toEqual([path, 404]);
    }
  });

  test('a lease keeps others out, and what was there comes back when its holder falls silent', async () => {
    await control.applyPolicy({ name: 'resilient' });
    await control.setTraffic(0.01);
    const { faults } = await control.injectFault('mail', { kind: 'error' });
    const { id } = await control.send<LeaseGrant>('POST', '/api/lease', { holder: 'a test' });
    const lab = new ControlClient(platform.controlUrl, id);
    await lab.reset();
    await lab.injectFault('reviews', { kind: 'hang' });

    await expect(control.send('POST', '/api/lease', {})).rejects.toMatchObject({ status: 409 });
    await expect(control.clearFault()).rejects.toThrow('A lab is running (a test)');
    await eventually(async () => (await control.status()).lab === null);
    const after = await control.status();
    expect([after.policy, after.faults, after.traffic]).toEqual(['resilient', faults, 0.01]);
    await expect(lab.injectFault('reviews', { kind: 'hang' })).rejects.toThrow('no longer holds');
  });

  test('a trace shows all 27 calls of a retry storm, and goes to the OTLP endpoint too', async () => {
    expect(exported).toEqual([]);
    const retry = 'timeout: none, retry: { maxAttempts: 3, baseDelay: 5ms, jitter: none, budget: none }';
    await control.applyPolicy({ yaml: `web: { ${retry} }\navailability: { ${retry} }\nquote: { ${retry} }` });
    await control.injectFault('pricing', { kind: 'error' });
    const { traceId, status, spans } = await control.send<Trace>('POST', '/api/trace', { path: '/book/1' });

    const ids = new Set(spans.map(({ id }) => id));
    expect(status).toBe(503);
    expect(spans.filter(({ kind, server }) => kind === 'request' && server === 'pricing')).toHaveLength(27);
    expect(spans.filter(({ kind }) => kind === 'backoff')).toHaveLength(2 + 6 + 18);
    expect(spans.filter(({ parentId }) => !ids.has(parentId!))).toEqual([
      expect.objectContaining({ server: 'gateway' }),
    ]);
    await eventually(() => exported.some((each) => each.startsWith('/v1/traces') && each.includes(traceId)));
  });
});

describe('the command', () => {
  test('a fault by hand turns the traffic on, and says so, even just after a reset has stopped it', async () => {
    await control.setTraffic(1);
    await eventually(async () => (await control.status()).guestsPerSecond > 100);
    await control.reset();
    const { code, stdout } = await platform.stayhub('fault', 'mail', 'slow', '8', 's');
    expect([code, stdout]).toEqual([0, expect.stringContaining("Friday's traffic is now on")]);
    await eventually(async () => (await control.status()).guestsPerSecond > 50);
    expect((await platform.stayhub('status')).stdout).toContain('mail slow 8s');
    await platform.stayhub('traffic', 'off');
    expect(JSON.parse((await platform.stayhub('fault', 'clear', '--json')).stdout)).toMatchObject({
      faults: {},
      traffic: 0,
    });
  });

  test('a policy comes from a name, a file or standard input, and what is shown can be applied again', async () => {
    const file = join(platform.env.STAYHUB_DATA, 'my policy.yaml');
    await writeFile(file, 'extends: resilient\r\nreviews: { timeout: 250 ms }\r\n');
    expect((await platform.stayhub('policy', 'apply', file)).stdout).toContain('my policy');
    const { calls } = await control.policy();
    const shown = (await platform.stayhub('policy', 'show')).stdout;
    await platform.stayhub('policy', 'apply', 'friday');
    expect((await runStayhub(['policy', 'apply', '-'], { env: platform.env, input: shown })).code).toBe(0);
    expect((await control.policy()).calls).toEqual(calls);
    expect(calls.reviews.patterns.timeoutMs).toBe(250);
  });

  test.each([
    ['fault reviews slow 8000', '8000 needs a unit'],
    ['fault reviews', 'Say what goes wrong'],
    ['policy apply resilent', 'did you mean resilient?'],
    ['traffic lots', 'must be a number from 0'],
    ['stauts', 'Did you mean status?'],
  ])('"%s" exits 2 and says why', async (line, message) => {
    expect(await platform.stayhub(...line.split(' '))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test('standard input that never ends is refused at the limit', async () => {
    const input = new Readable({ read: () => input.push('# more\n'.repeat(1000)) });
    expect(await runStayhub(['policy', 'check', '-'], { input })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('over the limit of 64 kB'),
    });
  });
});
