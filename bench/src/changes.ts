import { setTimeout as sleep } from 'node:timers/promises';
import { fridayTraffic } from '@stayhub/labs';
import { duringTraffic, withPlatform } from './platform.ts';
import type { Measurement, Row } from './row.ts';
import { timings } from './timings.ts';

const CHANGES = 20;
const WARM_UP_MS = 3000;

/** With a pause before each, so that it meets the traffic and not the tail of the change before. */
async function timeChanges(name: string, change: (odd: boolean) => Promise<unknown>): Promise<Measurement> {
  const samples: number[] = [];
  for (let index = 0; index < CHANGES; index++) {
    await sleep(100);
    samples.push(...(await timings(1, () => change(index % 2 === 1))));
  }
  return { name, unit: 'ms', samples, target: { atMost: 100 } };
}

export const row: Row = {
  name: 'changes',
  title: 'A change, until every service has it',
  method:
    "The control API's answer time under Friday's traffic. It answers once every instance has acknowledged the change.",
  run: () =>
    withPlatform(async ({ control, siteUrl }) => {
      const policy = (odd: boolean): Promise<unknown> =>
        control.applyPolicy({ name: odd ? 'friday' : 'resilient' });
      const fault = (odd: boolean): Promise<unknown> =>
        odd
          ? control.clearFault('currency')
          : control.injectFault('currency', { kind: 'slow', latency: '50ms' });

      const [measurements] = await duringTraffic(siteUrl, fridayTraffic(), async () => {
        await sleep(WARM_UP_MS);
        const healthy = [await timeChanges('a fault', fault), await timeChanges('a policy', policy)];
        await control.injectFault('reviews', { kind: 'slow', latency: '8s' });
        await sleep(WARM_UP_MS);
        return [...healthy, await timeChanges('a fault, in the outage', fault)];
      });
      return measurements;
    }),
};
