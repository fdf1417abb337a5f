// A server with no HTTP in it. A request takes the same road as on a live one: worker → fault → route.

import {
  Admission,
  AdmissionError,
  type AdmissionPolicy,
  type Arrival,
  type CallListener,
  Rejection,
  type RequestContext,
  sleep,
} from '@stayhub/resilience';
import {
  failureStatus,
  FaultKnob,
  seededRandom,
  serviceTimes,
  WaitingWorkers,
} from '@stayhub/service-kit/model';
import type { CallName, Fault, ServerName } from '@stayhub/topology';

const DRIP_INTERVAL_MS = 100;

/** One request's stay at one server. */
export interface Visit {
  context: RequestContext;
  /** The calls that have fallen back. */
  degraded: CallName[];
  worker?: CallListener | undefined;
}

export interface Reply {
  status: number;
  headers?: Record<string, string> | undefined;
  degraded?: readonly CallName[] | undefined;
  /** The route's own words. A status alone proves nothing, because a fault can send any. */
  data?: 'nothing-done' | 'already-booked' | undefined;
}

/** What a caller gets: a reply, or a connection that was never made, or one that broke. */
export type Outcome = Reply | 'refused' | 'dropped';

export type Route = (visit: Visit) => Reply | Promise<Reply>;

export interface Connection {
  outcome: Promise<Outcome>;
  hangUp: () => void;
}

/** Hangs up once the time is over. With no reply, the status is 0. */
export async function replyWithin(connection: Connection, patienceMs: number): Promise<Reply> {
  const patience = setTimeout(connection.hangUp, patienceMs);
  const outcome = await connection.outcome;
  clearTimeout(patience);
  return typeof outcome === 'string' ? { status: 0 } : outcome;
}

export class SimulatedServer {
  readonly admission: Admission;
  readonly waiting = new WaitingWorkers();
  readonly knob: FaultKnob;
  /** Cuts each open connection. */
  readonly #open = new Set<() => void>();

  constructor(name: ServerName, policy: AdmissionPolicy, seed: number) {
    this.admission = new Admission(name, policy);
    const random = seededRandom(name, seed);
    this.knob = new FaultKnob(serviceTimes(name, random), random, () => {
      if (this.#isDown) for (const cut of this.#open) cut();
    });
  }

  connect({ budgetMs, priority }: Pick<Arrival, 'budgetMs' | 'priority'>, route: Route): Connection {
    if (this.#isDown) return { outcome: Promise.resolve('refused'), hangUp() {} };
    const socket = new AbortController();
    const hungUp = socket.signal;
    let cut = (): void => {};
    const outcome = new Promise<Outcome>((resolve) => {
      const close = (result: Outcome): void => {
        this.#open.delete(cut);
        resolve(result);
      };
      cut = () => {
        close('dropped');
        socket.abort('hung up');
      };
      this.#open.add(cut);
      this.admission
        .run({ budgetMs, priority, hungUp }, (context) => this.#work(context, hungUp, route))
        .then(close, (error: unknown) => close(replyTo(error)));
    });
    return { outcome, hangUp: cut };
  }

  get #isDown(): boolean {
    return this.knob.fault?.kind === 'down';
  }

  async #work(context: RequestContext, hungUp: AbortSignal, route: Route): Promise<Outcome> {
    const fault = await this.knob.delay(context.signal);
    if (context.signal?.aborted) return replyTo(context.signal.reason);
    if (fault?.kind === 'error') return { status: fault.status ?? 503 };
    if (fault?.kind === 'reset' || fault?.kind === 'down') return 'dropped';

    let reply: Reply;
    try {
      reply = await route({ context, degraded: [], worker: this.waiting.worker() });
    } catch (error) {
      reply = { ...replyTo(error), data: 'nothing-done' };
    }
    if (fault?.kind === 'drip') await this.#drip(fault, hungUp);
    return fault?.kind === 'lose-response' ? 'dropped' : reply;
  }

  async #drip(fault: Fault, hungUp: AbortSignal): Promise<void> {
    for (let leftMs = fault.latencyMs ?? 0; leftMs > 0; leftMs -= DRIP_INTERVAL_MS) {
      if (hungUp.aborted || this.knob.fault !== fault) return;
      await sleep(Math.min(DRIP_INTERVAL_MS, leftMs));
    }
  }
}

function replyTo(error: unknown): Reply {
  // A live server would log a bug and answer 500. Here that would pass for a result.
  if (!(error instanceof Rejection)) throw error;
  const retryAfterMs = error instanceof AdmissionError ? error.retryAfterMs : undefined;
  const headers = retryAfterMs ? { 'retry-after': String(Math.ceil(retryAfterMs / 1000)) } : undefined;
  return { status: failureStatus(error), headers };
}
