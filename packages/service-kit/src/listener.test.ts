import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createApp, createListener } from './listener.ts';

const GIVE_UP = `
  const socket = require('net').connect(process.argv[1], '127.0.0.1');
  socket.write('GET /gone HTTP/1.1\\r\\nHost: test\\r\\n\\r\\n', () => socket.resetAndDestroy());`;

// Other systems take a reset connection out of the queue by themselves.
(process.platform === 'linux' ? test : test.skip)(
  'a request whose caller reset the connection before it was accepted is never started',
  async () => {
    const started: string[] = [];
    const app = createApp().use((request, response) => {
      started.push(request.path);
      response.setHeader('Connection', 'close').end();
    });
    const server = createListener(app).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;

    // This blocks, as a busy process would.
    execFileSync(process.execPath, ['--eval', GIVE_UP, String(port)]);
    await fetch(`http://127.0.0.1:${port}/waiting`);
    await once(server.close(), 'close');
    expect(started).toEqual(['/waiting']);
  },
);
