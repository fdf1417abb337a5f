import { CALL_NAMES, type CallName, CALLS, type Stages } from '../../calls.ts';
import { formatDuration as time } from '../../format.ts';
import { PAGES } from '../../pages.ts';
import type { Policy } from '../../policy-types.ts';
import { BUSY_PAGES, chainsOf, healthyLatency, sum } from '../load.ts';
import { attemptsOf, longestBackoffs, timeAskedMs, timeoutOf, worstCaseMs } from '../worst-case.ts';
import type { Objection } from './rule.ts';

/** As multiples of the healthy p99. The advice is the narrower 2 to 4, so that following it is never marginal. */
const SOUND_TIMEOUT = { from: 1.2, to: 5 } as const;

const CHECKOUT_MS = PAGES.checkout.budgetMs;

function advice(call: CallName): string {
  const { healthy } = CALLS[call];
  return healthy
    ? `Use ${time(2 * healthy.p99Ms)} to ${time(4 * healthy.p99Ms)}, 2 to 4 × the p99.`
    : `Cover the calls inside it, within ${time(CHECKOUT_MS)}.`;
}

export function* timeouts(policy: Policy): Iterable<Objection> {
  for (const call of CALL_NAMES) {
    const ms = timeoutOf(policy, call);
    const { p99Ms } = healthyLatency(call);
    const about = { paths: [`${call}.timeout`], fix: advice(call) };
    const multiple = `${time(ms)} is ${Number((ms / p99Ms).toFixed(2))} × the p99 of ${time(p99Ms)}`;

    if (ms === Infinity) {
      yield { ...about, rule: 'no-timeout', evidence: `${time(p99Ms)} at p99, no limit` };
    } else if (!CALLS[call].healthy) {
      if (ms >= p99Ms) continue;
      const evidence = `${time(ms)} is less than the ${time(p99Ms)} that the calls inside it take at p99`;
      yield { ...about, rule: 'timeout-too-short', evidence };
    } else if (ms < SOUND_TIMEOUT.from * p99Ms) {
      const evidence = `${multiple}; below ${SOUND_TIMEOUT.from}×, healthy calls fail`;
      yield { ...about, rule: 'timeout-too-short', evidence };
    } else if (ms > SOUND_TIMEOUT.to * p99Ms) {
      const evidence = `${multiple}; past ${SOUND_TIMEOUT.to}×, waiting only holds a worker`;
      yield { ...about, rule: 'timeout-too-long', evidence };
    }
  }
}

/** Such as `2 × 300ms + 100ms backoff`. */
function workings(policy: Policy, call: CallName): string {
  if (timeAskedMs(policy, call) > worstCaseMs(policy, call)) return stageWorkings(policy, CALLS[call].stages);
  const attempts = attemptsOf(policy, call);
  const backoff = sum(longestBackoffs(policy, call));
  const waits = `${attempts > 1 ? `${attempts} × ` : ''}${time(timeoutOf(policy, call))}`;
  return `${call} (${waits}${backoff > 0 ? ` + ${time(backoff)} backoff` : ''})`;
}

function slowestFirst(policy: Policy, calls: readonly CallName[]): CallName[] {
  return calls.toSorted((a, b) => timeAskedMs(policy, b) - timeAskedMs(policy, a));
}

function slowestOfEach(policy: Policy, stages: Stages): CallName[] {
  return stages.flatMap((stage) => slowestFirst(policy, stage).slice(0, 1));
}

function stageWorkings(policy: Policy, stages: Stages): string {
  return slowestOfEach(policy, stages)
    .map((call) => workings(policy, call))
    .join(' + ');
}

export function* budgets(policy: Policy): Iterable<Objection> {
  const fix = 'Shorten a timeout, or make fewer attempts.';
  // A wait with no end has its own finding.
  const exceeds = (ms: number, budgetMs: number): boolean => ms > budgetMs && ms < Infinity;

  const gatewayMs = worstCaseMs(policy, 'web');
  if (exceeds(gatewayMs, CHECKOUT_MS)) {
    const evidence = `${workings(policy, 'web')} = ${time(gatewayMs)}, and checkout has ${time(CHECKOUT_MS)}`;
    yield { rule: 'over-budget', paths: ['web.timeout'], evidence, fix };
  }

  for (const page of BUSY_PAGES) {
    const { stages, budgetMs } = PAGES[page];
    // Calls that run side by side each have the whole budget, so each can break it alone.
    const [only] = stages;
    const routes: Stages[] = only && stages.length === 1 ? only.map((call) => [[call]]) : [stages];
    for (const route of routes) {
      const ms = sum(slowestOfEach(policy, route).map((call) => timeAskedMs(policy, call)));
      if (!exceeds(ms, budgetMs)) continue;
      const calls = slowestFirst(policy, [
        ...new Set(chainsOf(route).flatMap((chain) => chain.toReversed())),
      ]);
      yield {
        rule: 'over-budget',
        paths: calls.map((call) => `${call}.timeout`),
        evidence: `${stageWorkings(policy, route)} = ${time(ms)}, and the ${page} page has ${time(budgetMs)}`,
        fix,
      };
    }
  }
}
