// Everything that one arm did, as totals for each second. Its size depends on the time, not on the traffic.

import type { BreakerState } from '@stayhub/resilience';
import { isGood, PAGES, type PageName, type Sample, type StreamMessage } from '@stayhub/topology';
import type { Answer, Ledger } from '../model/index.ts';

/** In seconds: from the first, up to but not including the second. */
export type Span = readonly [from: number, to: number];

/** What can be said of one guest. The first three exclude each other. */
const OUTCOMES = ['full', 'degraded', 'bad', 'good', 'stars', 'refused'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function outcomesOf(
  page: PageName,
  { status, degraded }: Answer,
  ms: number,
): Record<Outcome, boolean> {
  const good = isGood(page, status, ms);
  return {
    full: good && degraded.length === 0,
    degraded: good && degraded.length > 0,
    bad: !good,
    good,
    stars: good && page === 'hotel' && !degraded.includes('reviews'),
    refused: status >= 500 && ms <= PAGES[page].budgetMs,
  };
}

export class Recording {
  readonly breakers: { call: string; state: BreakerState; atMs: number }[] = [];
  /** Just before the fix, and once the run has settled. */
  readonly ledgers: { fault?: Ledger | undefined; end?: Ledger | undefined } = {};
  /** The services that control lost sight of. */
  readonly silences: { service: string; atMs: number }[] = [];
  /** By names such as `page hotel good`, `call reviews attempts` and `server web busy`. */
  readonly #columns = new Map<string, number[]>();

  sum(column: string, span: Span): number {
    return this.#slice(column, span).reduce((sum, value) => sum + value, 0);
  }

  peak(column: string, span: Span): number {
    return this.#slice(column, span).reduce((peak, value) => Math.max(peak, value), 0);
  }

  /** Null when there is nothing to divide by. */
  ratio(column: string, over: string, span: Span): number | null {
    const total = this.sum(over, span);
    return total > 0 ? this.sum(column, span) / total : null;
  }

  /** A guest counts in the second in which the request was due, however late it was sent or answered. */
  guest(page: PageName, dueMs: number, answer: Answer, ms: number): void {
    const outcomes = outcomesOf(page, answer, ms);
    for (const subject of [`page ${page}`, 'page all']) {
      this.add(`${subject} guests`, dueMs, 1);
      for (const outcome of OUTCOMES) if (outcomes[outcome]) this.add(`${subject} ${outcome}`, dueMs, 1);
    }
  }

  message(message: StreamMessage, atMs: number): void {
    if (message.type === 'sample') return this.#sample(message.sample, atMs - message.sample.ms / 2);
    const { event } = message;
    if (event.kind === 'breaker') this.breakers.push({ call: event.call, state: event.state, atMs });
    if (event.kind === 'service' && !event.up) this.silences.push({ service: event.service, atMs });
  }

  add(column: string, atMs: number, amount: number): void {
    const values = this.#column(column);
    const second = Math.max(0, Math.floor(atMs / 1000));
    values[second] = (values[second] ?? 0) + amount;
  }

  #raise(column: string, atMs: number, level: number): void {
    const values = this.#column(column);
    const second = Math.max(0, Math.floor(atMs / 1000));
    values[second] = Math.max(values[second] ?? 0, level);
  }

  #sample({ service, eventLoopDelayMs, servers, calls, pages }: Sample, atMs: number): void {
    const addAll = (subject: string, amounts: Record<string, number>): void => {
      for (const name in amounts) if (amounts[name]) this.add(`${subject} ${name}`, atMs, amounts[name]);
    };
    addAll(`process ${service}`, { samples: 1, delayMs: eventLoopDelayMs });
    this.#raise(`process ${service} stallMs`, atMs, eventLoopDelayMs);

    for (const [name, { busy, queued, results, waitingFor }] of Object.entries(servers)) {
      addAll(`server ${name}`, { samples: 1, busy, queued, ended: total(results), ...results });
      addAll(`server ${name} waitingFor`, waitingFor);
    }
    for (const [name, call] of Object.entries(calls)) {
      const { inFlight, attempts, retries, results, breaker } = call;
      const succeeded = results.success ?? 0;
      addAll(`call ${name}`, { samples: 1, inFlight, attempts, retries, succeeded, ended: total(results) });
      this.add(`call ${name} breaker ${breaker}`, atMs, 1);
      this.#raise(`call ${name} peakInFlight`, atMs, call.peakInFlight);
    }
    for (const [name, { requests, good }] of Object.entries(pages)) {
      addAll(`gateway ${name}`, { requests, good });
      addAll('gateway all', { requests });
    }
  }

  #column(name: string): number[] {
    let values = this.#columns.get(name);
    if (!values) this.#columns.set(name, (values = []));
    return values;
  }

  /** A second in which nothing happened is a hole, which `reduce` skips. */
  #slice(column: string, [from, to]: Span): number[] {
    return this.#columns.get(column)?.slice(from, to) ?? [];
  }
}

function total(counts: Record<string, number>): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}
