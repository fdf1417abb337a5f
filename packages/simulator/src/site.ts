// The whole platform under one policy, wired from the call graph.

import type { Answer } from '@stayhub/labs/model';
import { HttpStatusError, mayHaveBeenSent } from '@stayhub/resilience';
import { Meter } from '@stayhub/service-kit/model';
import {
  CALL_NAMES,
  type CallName,
  CALLS,
  type PageName,
  PAGES,
  type Policy,
  SERVER_NAMES,
  type ServerName,
  type Stages,
} from '@stayhub/topology';
import { SimulatedDependency } from './dependency.ts';
import { randomStream } from './random.ts';
import { type Reply, replyWithin, SimulatedServer, type Visit } from './server.ts';

const OK: Reply = { status: 200 };
const PENDING: Reply = { status: 202 };

/** What every attempt at one guest's request shares, as they would share an idempotency key. */
interface GuestRequest {
  page: PageName;
  booking?: Reply | undefined;
}

function byName<Name extends string, T>(names: readonly Name[], make: (name: Name) => T): Record<Name, T> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, T>;
}

export class SimulatedSite {
  readonly meter = new Meter();
  readonly servers: Record<ServerName, SimulatedServer>;
  readonly dependencies: Record<CallName, SimulatedDependency>;

  constructor(policy: Policy, seed: number) {
    this.servers = byName(SERVER_NAMES, (name) => {
      const server = new SimulatedServer(name, policy.servers[name], seed);
      this.meter.watchServer(server.admission, server.waiting);
      return server;
    });
    this.dependencies = byName(CALL_NAMES, (name) => {
      const server = this.servers[CALLS[name].to];
      const dependency = new SimulatedDependency(name, policy.calls[name], server, randomStream(seed, name));
      this.meter.watchCall(dependency.call);
      return dependency;
    });
  }

  /** One guest asks for a page, and hangs up when their patience runs out. */
  async visit(page: PageName): Promise<Answer> {
    const request: GuestRequest = { page };
    const startedAt = performance.now();
    const connection = this.servers.gateway.connect(PAGES[page], (visit) => this.#forward(request, visit));
    const { status, degraded = [] } = await replyWithin(connection, PAGES[page].patienceMs);
    this.meter.recordPage(page, status, performance.now() - startedAt, degraded.length > 0);
    return { status, degraded };
  }

  /** The gateway passes web's answer on, whatever its status, except for a 5xx at checkout. */
  #forward(request: GuestRequest, visit: Visit): Promise<Reply> {
    return this.dependencies.web
      .send(visit, (atWeb) => this.#runStages(PAGES[request.page].stages, request, atWeb))
      .catch((error: unknown) => {
        const passesOn =
          error instanceof HttpStatusError && (error.status < 500 || request.page !== 'checkout');
        if (passesOn) return error;
        throw error;
      });
  }

  /** A stage ends when all its calls have, so that no call outlives the worker that made it. */
  async #runStages(stages: Stages, request: GuestRequest, visit: Visit): Promise<Reply> {
    let last = OK;
    for (const stage of stages) {
      for (const result of await Promise.allSettled(stage.map((call) => this.#make(call, request, visit)))) {
        if (result.status === 'rejected') throw result.reason;
        last = result.value;
      }
      if (last.data === 'already-booked') break;
    }
    return { status: last.status, degraded: visit.degraded };
  }

  #make(call: CallName, request: GuestRequest, visit: Visit): Promise<Reply> {
    const { stages } = CALLS[call];
    const { lookupOnly } = PAGES[request.page];
    const reply = this.dependencies[call].send(visit, (next) => {
      if (lookupOnly || stages.length === 0) return OK;
      // A known key gets its booking back before anything else is looked at.
      if (request.booking) return { ...request.booking, data: 'already-booked' };
      return this.#runStages(stages, request, next);
    });
    if (call === 'payments') return this.#recordPayment(request, reply);
    return call === 'booking' && !lookupOnly ? reply.catch(pendingIfUnknown) : reply;
  }

  /** The booking is stored before the charge, and withdrawn only if the charge was provably never sent. */
  async #recordPayment(request: GuestRequest, charge: Promise<Reply>): Promise<Reply> {
    request.booking = PENDING;
    try {
      request.booking = await charge.catch(pendingIfUnknown);
    } catch (error) {
      request.booking = undefined;
      throw error;
    }
    // The outbox's first try. No guest waits for it.
    if (request.booking !== PENDING)
      this.dependencies.mail.send({ context: {}, degraded: [] }, () => OK).catch(() => {});
    return request.booking;
  }
}

/** A guest who may have been charged is never told that it failed. */
function pendingIfUnknown(error: unknown): Reply {
  const wasRefused = error instanceof HttpStatusError && error.response.data === 'nothing-done';
  if (wasRefused || !mayHaveBeenSent(error)) throw error;
  return PENDING;
}
