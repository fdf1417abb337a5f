import { readFileSync } from 'node:fs';
import { max } from 'simple-statistics';
import { parseDocument, visit, isScalar } from 'yaml';
import { PAGES } from '@stayhub/topology';
import { shippedPath } from '@stayhub/topology/shipped';
import type { TestPlatform } from '../../tests/support/platform.ts';
import { sendGuests, type Tally, withPlatform } from './platform.ts';
import type { Measurement, Row } from './row.ts';

const RATES = [300, 450, 600, 750, 900, 1200, 1500, 2000, 3000];
const STEP_S = 5;
const WARM_UP_S = 10;
const OVERLOADS = 3;
const WEB_WORKERS = 200;

/** `resilient`, with its pools grown in step with the rate. */
function policyFor(rate: number): string {
  const scale = rate / PAGES.hotel.perSecond;
  const policy = parseDocument(readFileSync(shippedPath('policies/resilient.yaml'), 'utf8'));
  visit(policy, {
    Pair(_index, { key, value }) {
      const isPool = isScalar(key) && (key.value === 'maxConcurrent' || key.value === 'queue');
      if (isPool && isScalar(value)) value.value = Math.ceil(Number(value.value) * scale);
    },
  });
  policy.setIn(['servers', 'web', 'workers'], Math.ceil(WEB_WORKERS * scale));
  return String(policy);
}

async function offer(
  platform: TestPlatform,
  rate: number,
  poolsFor: number,
  seconds = STEP_S,
): Promise<Tally> {
  await platform.control.reset();
  await platform.control.applyPolicy({ yaml: policyFor(poolsFor) });
  return sendGuests(platform.siteUrl, { hotel: rate }, seconds * 1000);
}

export const row: Row = {
  name: 'capacity',
  title: 'Hotel pages a second',
  method:
    `The rate goes up in steps of ${STEP_S} s on \`resilient\`, with pools scaled to it. The limit is the last step at which ` +
    '99% of pages come within their budget and with no fallback. Twice that is then sent to the same pools, and there ' +
    'a page with a fallback counts as good. Such a page makes fewer calls, so the result can pass 100%. ' +
    'The generator shares the cores: on a larger machine, run it under `taskset -c 0,1`.',
  run: () =>
    withPlatform(async (platform) => {
      await offer(platform, 300, 600, WARM_UP_S);
      const steps: Measurement[] = [];
      let limit = 0;
      for (const rate of RATES) {
        const { sent, good, whole } = await offer(platform, rate, rate);
        const note = `${((100 * whole) / sent).toFixed(1)}% with no fallback`;
        steps.push({ name: `good pages at ${rate}/s`, unit: 'pages/s', samples: [good / STEP_S], note });
        if (whole < 0.99 * sent) break;
        limit = rate;
      }
      const measurements = [
        ...steps,
        { name: 'limit', unit: 'pages/s', samples: [limit], target: { atLeast: 600 } },
      ];
      if (limit === 0) return measurements;

      const peak = max(steps.flatMap(({ samples }) => samples));
      const kept: number[] = [];
      while (kept.length < OVERLOADS)
        kept.push((100 * (await offer(platform, 2 * limit, limit)).good) / STEP_S / peak);
      return [
        ...measurements,
        {
          name: `good pages at ${2 * limit}/s, against the peak`,
          unit: '%',
          samples: kept,
          target: { atLeast: 70 },
        },
      ];
    }),
};
