// pnpm test:chaos [SERVER…|churn|lunch] [--scale N]: every fault at every server under `resilient`,
// then policy churn, then a hang that is left on.

import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { sum } from 'd3-array';
import { arrivals, fridayTraffic, sendWhenDue, Site } from '@stayhub/labs';
import { QUEUE_CEILING } from '@stayhub/resilience';
import {
  type CallName,
  CALLS,
  isGood,
  type PageName,
  PAGES,
  type ServerName,
  type Status,
} from '@stayhub/topology';
import { ask, metric } from '../support/http.ts';
import { eventually, startPlatform } from '../support/platform.ts';
import { EVERY_FAULT } from './faults.ts';
import { lowestDuring } from './lowest.ts';

const FAULT_MS = 4000;
const CHURN_MS = 20_000;
/** Long enough for a server with a full queue to collect its garbage. */
const WATCH_MS = 75_000;

const { values, positionals: only } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: 'string', default: '1' } },
});
const wanted = (name: string) => only.length === 0 || only.includes(name);
const platform = await startPlatform();
const { control } = platform;
const site = new Site(platform.siteUrl);
let seed = 0;

/** Friday's traffic for this long. Resolves when the last guest has an answer, or has given up. */
async function guestsFor(ms: number) {
  const startedAt = performance.now();
  const elapsedMs = () => performance.now() - startedAt;
  const visits: Promise<{ page: PageName; status: number; ms: number }>[] = [];
  await sendWhenDue(
    arrivals(fridayTraffic(Number(values.scale)), ++seed, ms),
    elapsedMs,
    ({ guest, dueMs }) => {
      visits.push(
        site.visit(guest).then(({ status }) => ({ page: guest.page, status, ms: elapsedMs() - dueMs })),
      );
    },
  );
  return Promise.all(visits);
}

function needs(page: PageName, server: ServerName) {
  const reaches = (call: CallName): boolean =>
    CALLS[call].needed === 'required' &&
    (CALLS[call].to === server || CALLS[call].stages.flat().some(reaches));
  return server === 'web' || PAGES[page].stages.flat().some(reaches);
}

async function total(name: string, services: Status['services']) {
  return sum(await Promise.all(services.map(({ metricsUrl }) => metric(metricsUrl, name))));
}

function report(name: string, passed: boolean, evidence: string) {
  console.log(`${passed ? 'ok  ' : 'FAIL'} ${name.padEnd(30)} ${evidence}`);
  if (!passed) process.exitCode = 1;
}

async function faultsStayContained() {
  for (const { server, fault } of EVERY_FAULT.filter((each) => wanted(each.server))) {
    await control.reset();
    await control.applyPolicy({ name: 'resilient' });
    await control.injectFault(server, fault);
    const visits = await guestsFor(FAULT_MS);

    const bystanders = [...new Set(visits.map(({ page }) => page))].filter((page) => !needs(page, server));
    const shares = bystanders.map((page) => {
      const own = visits.filter((visit) => visit.page === page);
      return { page, good: own.filter(({ status, ms }) => isGood(page, status, ms)).length / own.length };
    });
    const [worst] = shares.toSorted((a, b) => a.good - b.good);
    const overBudget = visits.filter(({ page, ms }) => ms > PAGES[page].budgetMs).length;
    const others = worst
      ? `worst other page ${(worst.good * 100).toFixed(1)}% good (${worst.page})`
      : 'every page needs it';
    report(
      `${server} ${fault.kind}`,
      (worst?.good ?? 1) >= 0.99 && overBudget === 0,
      `${overBudget} of ${visits.length} over budget, ${others}`,
    );
  }
}

async function churnLosesNothing() {
  const policies = [
    { name: 'resilient' },
    {
      yaml: 'extends: resilient\nreviews: { timeout: 400ms, bulkhead: { maxConcurrent: 60 }, fallback: cached-rating }',
    },
    { name: 'friday' },
    { yaml: 'extends: resilient\nservers: { web: { workers: 100, queue: 50 } }' },
  ];
  await control.reset();
  const traffic = guestsFor(CHURN_MS);
  const changes = CHURN_MS / 100;
  for (let change = 0; change < changes; change++) {
    await Promise.all([control.applyPolicy(policies[change % policies.length]!), sleep(100)]);
  }
  const visits = await traffic;
  const failed = visits.filter(({ page, status, ms }) => !isGood(page, status, ms)).length;

  const { services } = await control.status();
  const callers = services.filter(({ name }) => ['gateway', 'web', 'booking'].includes(name));
  const held = async () =>
    (await total('resilience_workers_busy', services)) + (await total('resilience_calls_in_flight', callers));
  const isWhole = await eventually(async () => (await held()) === 0).catch(() => false);
  report(
    `${changes} policy changes`,
    failed === 0 && isWhole,
    `${failed} of ${visits.length} failed, ${isWhole ? 0 : await held()} workers or slots left held`,
  );
}

/** `yaml` lets the hang fill every worker and the whole unbounded queue of `full`. Memory must then stop growing. */
async function hangHasACeiling(full: 'gateway' | 'reviews', yaml: string) {
  await control.reset();
  await control.applyPolicy({ yaml });
  const { services } = await control.injectFault('reviews', { kind: 'hang' });
  const { metricsUrl } = await platform.service(full);
  const megabytes = async () =>
    [
      await total('process_resident_memory_bytes', services),
      await metric(metricsUrl, 'nodejs_heap_size_used_bytes'),
    ].map((bytes) => Math.round(bytes / 2 ** 20));
  const isFull = async () => (await metric(metricsUrl, 'resilience_queue_length')) === QUEUE_CEILING;

  // Lunch would take an hour. Three times the traffic reaches the same ceiling in under a minute.
  await control.setTraffic(3 * Number(values.scale));
  await eventually(async () => (await sleep(1000), isFull()), 60_000 / Number(values.scale));
  // That much can also fill two cores, and the backlog that follows is not the hang's.
  await control.setTraffic(Number(values.scale));
  const before = await lowestDuring(sleep(WATCH_MS), megabytes);
  const after = await lowestDuring(sleep(WATCH_MS), megabytes);
  const isFlat = after.every((value, index) => value <= before[index]! * 1.1);
  const staysFull = await isFull();

  await control.reset();
  const serves = async () => (await ask(`${platform.siteUrl}/hotels/1`)).status === 200;
  const recovers = await eventually(serves, 30_000).catch(() => false);
  report(
    `a hang that fills ${full}`,
    staysFull && isFlat && recovers,
    `in all ${before[0]} → ${after[0]} MB, its heap ${before[1]} → ${after[1]} MB, and it ${recovers ? 'serves' : 'is dead'} after a reset`,
  );
}

try {
  // Cold code is slow enough to miss a 200 ms timeout.
  await guestsFor(5000);
  await faultsStayContained();
  if (wanted('churn')) await churnLosesNothing();
  if (wanted('lunch')) {
    await hangHasACeiling('gateway', 'web: { timeout: none }');
    await hangHasACeiling('reviews', 'reviews: { timeout: 100ms, fallback: hide-reviews }');
  }
} finally {
  await site.close();
  await platform.stop();
}
