// What Friday's traffic asks of each call, read from the call graph.

import { CALL_NAMES, type CallName, CALLS, type Stages } from '../calls.ts';
import { PAGE_NAMES, type PageName, PAGES } from '../pages.ts';
import { type Latency, logNormal } from '../servers.ts';

/** The pages that carry traffic. The rest only look something up, and are bounded by their deadline. */
export const BUSY_PAGES: readonly PageName[] = PAGE_NAMES.filter((page) => PAGES[page].perSecond > 0);

/** Every chain of calls that these stages start, down to a server that calls nothing. */
export function chainsOf(stages: Stages): CallName[][] {
  return stages.flat().flatMap((call) => {
    const below = chainsOf(CALLS[call].stages);
    return below.length > 0 ? below.map((chain) => [call, ...chain]) : [[call]];
  });
}

function timesMade(call: CallName, stages: Stages): number {
  return sum(stages.flat().map((each) => Number(each === call) + timesMade(call, CALLS[each].stages)));
}

function timesPerPage(call: CallName, page: PageName): number {
  if (call === 'web') return 1;
  // Each booking leaves one confirmation in the outbox.
  return timesMade(call === 'mail' ? 'booking' : call, PAGES[page].stages);
}

export function perSecond(call: CallName): number {
  return sum(BUSY_PAGES.map((page) => PAGES[page].perSecond * timesPerPage(call, page)));
}

/** The pages whose guests wait for this call. */
export function pagesUsing(call: CallName): PageName[] {
  return CALLS[call].needed === 'later' ? [] : BUSY_PAGES.filter((page) => timesPerPage(call, page) > 0);
}

/** For a call that only wraps others, this adds theirs up, as on the slowest page. */
export function healthyLatency(call: CallName): Latency {
  const { healthy, stages } = CALLS[call];
  if (healthy) return healthy;
  const inner = call === 'web' ? PAGES.checkout.stages : stages;
  return {
    medianMs: alongStages(inner, (each) => healthyLatency(each).medianMs),
    p99Ms: alongStages(inner, (each) => healthyLatency(each).p99Ms),
  };
}

/** Stages run one after another, and each takes as long as its slowest call. */
export function alongStages(stages: Stages, msOf: (call: CallName) => number): number {
  return sum(stages.map((stage) => Math.max(...stage.map(msOf))));
}

/** Little's law: the calls in flight on a healthy day are their rate times their mean, here of a log-normal. */
export function healthyInFlight(call: CallName): number {
  if (call === 'web') {
    const held = CALL_NAMES.filter((each) => CALLS[each].from === 'web');
    return sum(held.map(healthyInFlight));
  }
  const { mu, sigma } = logNormal(healthyLatency(call));
  return (perSecond(call) * Math.exp(mu + sigma ** 2 / 2)) / 1000;
}

/** Erlang B: the share of random arrivals that find every slot taken, when `inFlight` would be busy on average. */
export function refusedShare(inFlight: number, slots: number): number {
  let refused = 1;
  for (let slot = 1; slot <= slots; slot++) refused = (inFlight * refused) / (slot + inFlight * refused);
  return refused;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
