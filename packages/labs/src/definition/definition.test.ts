import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { InputError } from '@stayhub/topology';
import { parsePolicy, shippedPolicy } from '@stayhub/topology/policy';
import { shippedPath } from '@stayhub/topology/shipped';
import { adaptLab, checkRunnable, labNames, parseLab, shippedLab } from '../index.ts';
import { capacityOf } from '../measure/figures.ts';
import { differencesOf, withPools } from './policies.ts';

const LAB = `title: Mine
question: What happens?
faults:
  reviews: { kind: slow, latency: 8s }
arms:
  one:
    title: The first
    policy:
      reviews: { timeout: 300ms }
    expect:
      fault:
        good each: at least 99%
        good checkout: at most 25%
explanation: "It held {one run: most-held reviews}."
`;

describe('a lab file', () => {
  test.each(labNames())('%s is sound as shipped, and stretched for an audience', (name) => {
    const lab = adaptLab(shippedLab(name), { watch: true });
    expect(() => checkRunnable(lab, lab.only === 'simulator')).not.toThrow();
  });

  test('has a k6 plan that has not drifted from it', () => {
    const args = ['--import', 'tsx', 'packages/labs/src/k6/write-plans.ts', '--check'];
    expect(() => execFileSync(process.execPath, args, { cwd: shippedPath(), stdio: 'pipe' })).not.toThrow();
  });

  test('can be written as the docs show', () => {
    const [, example = ''] =
      /```yaml\n([^`]+)```/.exec(readFileSync(shippedPath('docs/labs.md'), 'utf8')) ?? [];
    expect(parseLab(example, 'dead-or-slow').arms[0]!.expect).toHaveLength(6);
  });

  test('lets a later line make an exception to "each", and measures what its explanation names', () => {
    const { arms, show } = parseLab(LAB, 'mine');
    const bounds = Object.fromEntries(arms[0]!.expect.map(({ subject, bound }) => [subject, bound]));
    expect(bounds).toMatchObject({ login: { min: 0.99 }, hotel: { min: 0.99 }, checkout: { max: 0.25 } });
    expect(bounds['checkout']!.min).toBeUndefined();
    expect(show).toEqual([{ window: 'run', measure: 'most-held', subject: 'reviews' }]);
  });

  test.each([
    ['good each', 'god each', /line 12: .*did you mean good\?/],
    ['good each', 'good hotels', /line 12: .*did you mean hotel\?/],
    ['good each', 'good', /line 12: .*needs a page/],
    ['good each', 'useful pricing', /line 12: .*what the server can serve/],
    ['good each', 'retry-after mail', /line 12: .*an address of its own/],
    ['at least 99%', 'at least 99', /line 12: .*needs a percent sign/],
    ['at least 99%', 'high', /line 12: .*is not a bound/],
    ['at least 99%', '9% to 1%', /line 12: .*smaller first/],
    ['timeout: 300ms', 'timout: 300ms', /line 9: arms.one.policy.reviews.timout: .*did you mean timeout\?/],
    [', latency: 8s', '', /line 4: faults.reviews.latency: is missing/],
    ['latency: 8s', 'latency: 8s, for: 2s', /line 4: .*the timeline says/],
    ['{one run', '{two run', /line 14: .*names no arm/],
    ['faults:', 'timeline: { fault: 6s }\nfaults:', /leaves no time/],
    ['faults:', 'timeline: { fault: 60m }\nfaults:', /line 3: timeline: must last/],
    ['faults:', 'traffic: {}\nfaults:', /line 3: traffic: must add up/],
    [/ {4}expect:[^]*25%\n/, '', /could never fail/],
  ])('with %s changed to "%s" is refused with its place and a fix', (from, to, message) => {
    expect(() => parseLab(LAB.replace(from, to), 'mine', 'mine.yaml')).toThrow(message);
  });

  describe("that asks how much of a server's capacity was useful", () => {
    const withStanding = (extra: string) =>
      LAB.replace('good each', 'useful pricing').replace(
        'faults:',
        `workers: { pricing: 5 }\nstanding:\n  pricing: { kind: slow, latency: 0.05s${extra} }\nfaults:`,
      );

    test.each(['', ', rate: 100%'])('knows it when every request is slow (%j)', (extra) => {
      expect(capacityOf(parseLab(withStanding(extra), 'mine'))).toEqual({ pricing: 100 });
    });

    test.each([', rate: 50%', ', count: 10'])('is refused when only some are (%j)', (extra) => {
      expect(() => parseLab(withStanding(extra), 'mine')).toThrow(/line 15: .*no rate or count/);
    });
  });

  test('is read or refused, and never crashes the reader, whatever is cut out of it', () => {
    fc.assert(
      fc.property(
        fc.nat(LAB.length),
        fc.nat(30),
        fc.constantFrom('', ':', '{', '\n', '-', '0'),
        (at, length, typed) => {
          try {
            parseLab(LAB.slice(0, at) + typed + LAB.slice(at + length), 'mine');
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
          }
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('adapting a lab', () => {
  test('scales the rates, the pools and the bounds on pools together, and leaves shares and times alone', () => {
    const { traffic, arms } = adaptLab(shippedLab('friday'), { scale: 0.5 });
    const { policy, expect: bounds } = arms[1]!;
    expect(traffic).toMatchObject({ hotel: 75, checkout: 2.5 });
    expect(policy.servers.web).toMatchObject({ workers: 100, queue: 50 });
    expect(policy.calls.reviews.patterns).toMatchObject({
      timeoutMs: 300,
      bulkhead: { maxConcurrent: 20 },
      circuitBreaker: { window: 50 },
    });
    const boundOf = (measure: string) => bounds.find((each) => each.measure === measure)!.bound;
    expect([boundOf('most-held').max, boundOf('opens-after').max, boundOf('good').min]).toEqual([
      20, 2000, 0.99,
    ]);
  });

  test('refuses a scale that would need half a worker, and names those that work', () => {
    expect(() => adaptLab(shippedLab('overload'), { scale: 0.5 })).toThrow('Use 0.4 or 0.6');
  });

  test("gives a user's policy the lab's own pools, and no bounds", () => {
    const { arms } = adaptLab(shippedLab('overload'), { ownPolicy: shippedPolicy('resilient'), scale: 0.4 });
    expect(arms.at(-1)).toMatchObject({
      name: 'yours',
      expect: [],
      policy: { servers: { pricing: { workers: 2 } } },
    });
  });

  test('changes nothing but the pool when it writes a policy anew', () => {
    const odd = parsePolicy(`extends: resilient
payments: { timeout: 1.5s, retry: { retryOn: [timeout, 429], jitter: equal, unsafe: true, budget: 12.5% }, idempotencyKey: none }
servers: { gateway: { rateLimit: 20/s, queue: 0 } }`);
    const { calls, servers } = withPools(odd, { mail: 7 });
    expect(calls).toEqual(odd.calls);
    expect(servers).toEqual({ ...odd.servers, mail: { ...odd.servers.mail, workers: 7 } });
  });

  test('lists only the settings in which the arms differ', () => {
    expect(differencesOf(shippedLab('patient-timeout').arms.map(({ policy }) => policy))).toEqual([
      { setting: 'reviews.timeout', values: ['2s', '300ms'] },
    ]);
  });
});
