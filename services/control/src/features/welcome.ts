import { publicUrl, underCompose } from '@stayhub/topology';
import type { Control } from '../control.ts';

/** Ends the output of `docker compose up` with the addresses to open. Without Docker, `stayhub up` does that. */
export function welcome({ bus, instances }: Control): void {
  const { env } = process;
  if (!underCompose(env)) return;
  bus.on('event', function greetWhenReady() {
    if (!instances.ready) return;
    bus.off('event', greetWhenReady);
    console.log(`
StayHub is up.
  Control room  ${publicUrl('control', env)}  ← start here
  Site          ${publicUrl('gateway', env)}
  Grafana       ${publicUrl('grafana', env)}
  Prometheus    ${publicUrl('prometheus', env)}
Next, in another terminal: docker compose exec control stayhub fault reviews slow 8s
`);
  });
}
