import type { Answer, DirectAnswer, Guest, Platform } from '@stayhub/labs/model';
import {
  CALL_NAMES,
  type FaultRequest,
  type Policy,
  SAMPLE_INTERVAL_MS,
  type ServerName,
  type StreamMessage,
} from '@stayhub/topology';
import { parseFault } from '@stayhub/topology/input';
import { replyWithin } from './server.ts';
import { SimulatedSite } from './site.ts';

/** What a lab runs on with `--simulate`. Use it inside `inVirtualTime`. */
export class SimulatedPlatform implements Platform {
  readonly simulated = true;
  readonly #listeners = new Set<(message: StreamMessage) => void>();
  #current: SimulatedSite | undefined;
  #sampler: NodeJS.Timeout | undefined;

  /** Each arm gets a new site, so nothing that the last one left behind can reach it. */
  async begin(policy: Policy, seed: number): Promise<void> {
    const site = new SimulatedSite(policy, seed);
    this.#current = site;
    for (const call of CALL_NAMES) {
      site.dependencies[call].call.onEvent((event) => {
        if (event.type !== 'breaker' || site !== this.#current) return;
        const { state } = event;
        const text = `The breaker for ${call} is ${state}`;
        this.#send({ type: 'event', event: { kind: 'breaker', call, state, at: Date.now(), text } });
      });
    }
    clearInterval(this.#sampler);
    this.#sampler = setInterval(() => {
      const interval = { at: Date.now(), ms: SAMPLE_INTERVAL_MS, eventLoopDelayMs: 0 };
      const sample = { service: 'web' as const, instance: 'simulated', ...interval, ...site.meter.take() };
      this.#send({ type: 'sample', sample });
    }, SAMPLE_INTERVAL_MS);
  }

  async setFault(server: ServerName, fault: FaultRequest | undefined): Promise<void> {
    this.#site.servers[server].knob.set(fault && parseFault(fault));
  }

  visit({ page }: Pick<Guest, 'page'>): Promise<Answer> {
    return this.#site.visit(page);
  }

  async askDirectly(server: ServerName, patienceMs: number): Promise<DirectAnswer> {
    const connection = this.#site.servers[server].connect({}, () => ({ status: 404 }));
    const { status, headers = {} } = await replyWithin(connection, patienceMs);
    return { status, hasRetryAfter: 'retry-after' in headers };
  }

  watch(listener: (message: StreamMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  get #site(): SimulatedSite {
    if (!this.#current) throw new Error('Call begin() first.');
    return this.#current;
  }

  #send(message: StreamMessage): void {
    for (const listener of this.#listeners) listener(message);
  }
}
