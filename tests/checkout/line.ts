import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import pg from 'pg';
import { freePort } from '../support/platform.ts';
import { SERVER_URL, type Storage } from './storage.ts';

/** Stands between the services and the server, so that a test can take the server away from them alone. */
export async function createLine(storage: Storage) {
  const { host, port } = new pg.Client(SERVER_URL);
  const sockets = new Set<Socket>();
  let frozen = false;
  const listener = createServer((near) => {
    const far = host.startsWith('/') ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from.setNoDelay());
      from.on('data', (data) => frozen || to.write(data));
      from.on('error', () => {}).on('close', () => to.destroy());
    }
  });
  const url = new URL(storage.env['STAYHUB_DATABASE_URL']!);
  url.searchParams.delete('host');
  url.host = `127.0.0.1:${await freePort()}`;
  const dropAll = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: url.href.replace('%7Bservice%7D', '{service}'),
    async restore() {
      frozen = false;
      dropAll();
      if (!listener.listening) await once(listener.listen(Number(url.port), '127.0.0.1'), 'listening');
    },
    freeze: () => void (frozen = true),
    cut() {
      listener.close();
      dropAll();
    },
  };
}
