import { QUEUE_CEILING } from '@stayhub/resilience';
import { CALL_NAMES, type CallName, CALLS } from '../../calls.ts';
import { formatDuration as time } from '../../format.ts';
import type { Policy } from '../../policy-types.ts';
import { SERVER_NAMES } from '../../servers.ts';
import { healthyInFlight, perSecond, refusedShare, sum } from '../load.ts';
import { slotsOf, workersAtRisk, worstCaseMs } from '../worst-case.ts';
import { type Objection, percent } from './rule.ts';

/** The share of healthy calls that a bulkhead may refuse. */
const TOLERATED = 0.005;

/** The fewest slots that refuse no more than is tolerated. */
function slotsFor(inFlight: number): number {
  let slots = 1;
  while (refusedShare(inFlight, slots) > TOLERATED) slots++;
  return slots;
}

export function* bulkheads(policy: Policy): Iterable<Objection> {
  for (const call of CALL_NAMES) {
    const slots = slotsOf(policy, call) ?? Infinity;
    const inFlight = healthyInFlight(call);
    if (slots >= slotsFor(inFlight)) continue;
    const rate = perSecond(call);
    yield {
      rule: 'bulkhead-too-small',
      paths: [`${call}.bulkhead.maxConcurrent`],
      evidence:
        `${rate}/s × ${time(Math.round((1000 * inFlight) / rate))} = ${inFlight.toFixed(1)} in flight on average, ` +
        `so a limit of ${slots} refuses ${percent(refusedShare(inFlight, slots))} of healthy calls`,
      fix: `Allow at least ${slotsFor(inFlight)}, and more for bursts.`,
    };
  }
}

function workings(policy: Policy, call: CallName, workers: number): string {
  const held = workersAtRisk(policy, call);
  const slots = slotsOf(policy, call);
  if (held === slots || held < workers) return `its bulkhead lets it hold ${slots}`;
  if (held === Infinity) return `${perSecond(call)}/s × forever = all`;
  return `${perSecond(call)}/s × ${time(worstCaseMs(policy, call))} = ${held}`;
}

export function* pools(policy: Policy): Iterable<Objection> {
  for (const server of SERVER_NAMES) {
    const { workers } = policy.servers[server];
    const held = (call: CallName): number => workersAtRisk(policy, call);
    const calls = CALL_NAMES.filter((call) => CALLS[call].from === server && CALLS[call].needed !== 'later');
    // A bulkhead as large as the pool refuses nothing until the pool is gone, whatever today's rate is.
    const greedy = calls.filter((call) => Math.max(held(call), slotsOf(policy, call) ?? 0) >= workers);
    const pool = `servers.${server}.workers`;

    for (const call of greedy) {
      yield {
        rule: 'takes-every-worker',
        paths: [`${call}.bulkhead`, pool],
        evidence: `${workings(policy, call, workers)} of ${server}'s ${workers} workers`,
        fix: 'Give it a short timeout, and a bulkhead well below the pool.',
      };
    }
    const together = sum(calls.map(held));
    if (greedy.length > 0 || together < workers) continue;
    const largestFirst = calls.toSorted((a, b) => held(b) - held(a));
    yield {
      rule: 'takes-every-worker',
      paths: [...largestFirst.map((call) => `${call}.bulkhead`), pool],
      evidence: `${largestFirst.map((call) => `${call} ${held(call)}`).join(' + ')} = ${together} of ${server}'s ${workers} workers`,
      fix: 'Shrink the bulkheads until together they leave workers free.',
    };
  }
}

export function* queues(policy: Policy): Iterable<Objection> {
  for (const server of SERVER_NAMES) {
    const { queue } = policy.servers[server];
    if (queue !== 'unbounded' && queue < QUEUE_CEILING) continue;
    const callers = CALL_NAMES.filter((call) => CALLS[call].to === (server === 'gateway' ? 'web' : server));
    const rate = sum(callers.map(perSecond));
    yield {
      rule: 'unbounded-queue',
      paths: [`servers.${server}.queue`],
      evidence: `${rate}/s × a 30s stall = ${30 * rate} waiting`,
      fix: 'Bound it, such as queue: 100, and refuse the rest at once.',
    };
  }
}
