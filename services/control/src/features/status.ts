import { adminRoutes } from '@stayhub/service-kit';
import type { StreamMessage } from '@stayhub/topology';
import type { Control } from '../control.ts';

/** How the platform is doing: health, metrics, status and the stream of samples. */
export function status(control: Control): void {
  const { api, bus } = control;
  api.use(adminRoutes(control.registry, () => true));

  api.get('/api/status', (_request, response) => {
    response.json(control.status());
  });

  const send = control.sockets.feed<StreamMessage>('/api/samples');
  bus.on('sample', (sample) => send({ type: 'sample', sample }));
  bus.on('event', (event) => send({ type: 'event', event }));
}
