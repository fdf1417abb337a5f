import { request } from 'undici';
import { type Status, underCompose } from '@stayhub/topology';
import type { Platform } from '../model/index.ts';

/** Undefined on the laptop when the platform is in Docker, which publishes no server but the gateway. */
export function directAccess({ services }: Status): Platform['askDirectly'] {
  const onLoopback = services.every(({ url }) => new URL(url).hostname === '127.0.0.1');
  if (!onLoopback && !underCompose(process.env)) return undefined;

  return async (server, patienceMs) => {
    const url = services.find(({ name, up }) => name === server && up)?.url ?? '';
    try {
      const { statusCode, headers, body } = await request(url, {
        signal: AbortSignal.timeout(patienceMs),
        reset: true,
      });
      await body.dump();
      return { status: statusCode, hasRetryAfter: 'retry-after' in headers };
    } catch {
      return { status: 0, hasRetryAfter: false };
    }
  };
}
