import assert from 'node:assert/strict';
import { SERVICE_NAMES } from '@stayhub/topology';
import { isAboutK6, queries, queryOf } from '../../observability/queries.ts';
import { eventually } from '../../support/platform.ts';
import { measureWhile } from '../footprint.ts';
import { compose, control, k6, note, prometheus, stayhub, type Step } from '../stack.ts';

const ALERT_WITHIN_MS = 15_000;

function everyTargetUp() {
  return eventually(async () => {
    const targets = (await prometheus.targets()).map(({ labels, health }) => `${labels['job']} ${health}`);
    assert.deepEqual(
      targets.toSorted(),
      [...SERVICE_NAMES, 'control'].map((name) => `${name} up`).toSorted(),
    );
    return true;
  }, 30_000);
}

async function fromAlertmanager() {
  const { alerts } = await control.status();
  return alerts.find(
    ({ name, subject, sources }) =>
      name === 'BreakerOpen' && subject === 'reviews' && sources.includes('alertmanager'),
  );
}

export const monitoring: Step[] = [
  {
    name: 'targets',
    claim: 'Prometheus finds and scrapes every service',
    async run() {
      await everyTargetUp();
    },
  },
  {
    name: 'alert',
    claim: 'the breaker alert reaches stayhub status through Alertmanager within 15 s, and resolves',
    async run() {
      await everyTargetUp();
      await control.applyPolicy({ name: 'resilient' });
      assert.equal(await fromAlertmanager(), undefined);

      const faultAt = Date.now();
      await stayhub('fault reviews slow 8s');
      await eventually(fromAlertmanager, faultAt + ALERT_WITHIN_MS - Date.now());
      note(`It came ${((Date.now() - faultAt) / 1000).toFixed(1)} s after the command was started.`);
      assert.match(await stayhub('status'), /BreakerOpen.*reviews/);

      await control.reset();
      await eventually(async () => !(await fromAlertmanager()));
    },
  },
  {
    name: 'k6',
    claim: 'both k6 scripts pass, and their series fill the load-test dashboard',
    async run() {
      const start = Date.now() / 1000;
      await measureWhile('k6, before the policy', k6('load-tests/friday-before.ts'));
      await measureWhile('k6, after the policy', k6('load-tests/friday-after.ts'));

      // No guest gets a fallback before the policy, and perhaps none fails after it.
      const problems = await prometheus.problemsWith(queries.filter(isAboutK6), start);
      assert.deepEqual(
        problems.filter(
          (problem) => !/nothing matches .*("resilient".*"bad"|arm="friday".*"degraded")/.test(problem),
        ),
        [],
      );
      const figure = async (title: string) =>
        (await prometheus.instant(queryOf('load-test', title)))[0]!.value;
      const [before, after] = [await figure('Before: guests served'), await figure('After: guests served')];
      assert(
        before < 0.6 && after > 0.97,
        `The dashboard shows ${before} served before, and ${after} after.`,
      );
      // Guests give up after 3 s, so this also shows that k6's durations arrive in seconds.
      const wait = await figure('Before: worst p99 of the hotel page');
      assert(wait > 2.5 && wait < 4, `The dashboard shows a p99 of ${wait} s before the policy.`);
    },
  },
  {
    name: 'no-monitoring',
    claim: "k6 passes against the attendee's own policy with Prometheus and Alertmanager stopped",
    async run() {
      await compose('stop prometheus alertmanager');
      try {
        // Sound, though its bulkhead is not the shipped 40.
        const reviews =
          '{ timeout: 320ms, circuitBreaker: {}, bulkhead: { maxConcurrent: 50 }, fallback: hide-reviews }';
        await control.applyPolicy({ yaml: `extends: resilient\nreviews: ${reviews}` });
        await k6('-e POLICY=current load-tests/friday-after.ts');
      } finally {
        await compose('start prometheus alertmanager');
      }
    },
  },
];
