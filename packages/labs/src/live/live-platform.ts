import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { sleep } from '@stayhub/resilience';
import {
  type Audit,
  type FaultRequest,
  type MailAudit,
  type Policy,
  type ServerName,
  type Status,
  type StreamMessage,
  underCompose,
  urlOf,
} from '@stayhub/topology';
import { type ControlClient, UnreachableError } from '@stayhub/topology/client';
import type { Answer, Guest, Ledger, Platform } from '../model/index.ts';
import { Site } from '../traffic/site.ts';
import { directAccess } from './direct.ts';
import { ledgerOf, ledgerPaths } from './ledger.ts';

/** Past this, whoever keeps the site busy is not the last arm's guests, and waiting will not help. */
const DRAIN_MS = 7000;

/** The running services: guests go through the gateway, and everything else through control. */
export class LivePlatform implements Platform {
  readonly simulated = false;
  readonly askDirectly: Platform['askDirectly'];
  readonly #control: ControlClient;
  readonly #site: Site;
  readonly #samples: WebSocket;
  readonly #messages = new EventEmitter<{ message: [StreamMessage] }>();
  readonly #signal: AbortSignal;
  /** By the platform's clock, which in a container may differ from ours. */
  #begunAt = 0;

  constructor(control: ControlClient, status: Status, signal: AbortSignal) {
    this.askDirectly = directAccess(status);
    this.#control = control;
    this.#signal = signal;
    // The address in the status is the one on the laptop.
    this.#site = new Site(underCompose(process.env) ? urlOf('gateway', process.env) : status.siteUrl);
    this.#samples = new WebSocket(`${control.url.replace(/^http/, 'ws')}/api/samples`)
      .on('message', (data: Buffer) =>
        this.#messages.emit('message', JSON.parse(data.toString()) as StreamMessage),
      )
      .on('error', () => {}); // `close` follows.
  }

  /** Resolves with the error if the samples stop, after which no figure would be whole. */
  async interrupted(): Promise<Error> {
    const cause = await once(this.#samples, 'close').catch((error: unknown) => error);
    return new UnreachableError(this.#control.url, cause);
  }

  async begin(policy: Policy): Promise<void> {
    await this.#control.reset();
    await this.#untilIdle();
    await this.#control.applyPolicy({ name: policy.name, yaml: policy.yaml });
  }

  async setFault(server: ServerName, fault: FaultRequest | undefined): Promise<void> {
    await (fault ? this.#control.injectFault(server, fault) : this.#control.clearFault(server));
  }

  visit(guest: Guest): Promise<Answer> {
    return this.#site.visit(guest);
  }

  watch(listener: (message: StreamMessage) => void): () => void {
    this.#messages.on('message', listener);
    return () => this.#messages.off('message', listener);
  }

  async ledger(): Promise<Ledger> {
    const [audit, mail] = ledgerPaths(this.#begunAt);
    return ledgerOf(
      await this.#control.send<Audit>('GET', audit),
      await this.#control.send<MailAudit>('GET', mail),
    );
  }

  async close(): Promise<void> {
    this.#samples.terminate();
    await this.#site.close();
  }

  /** Until the gateway and web have each said that they hold no request. The gateway's count then starts afresh too. */
  async #untilIdle(): Promise<void> {
    const busy = new Set<ServerName>(['gateway', 'web']);
    const stopWatching = this.watch((message) => {
      if (message.type !== 'sample') return;
      this.#begunAt = Math.max(this.#begunAt, message.sample.at);
      for (const server of busy) if (message.sample.servers[server]?.busy === 0) busy.delete(server);
    });
    const giveUpAt = performance.now() + DRAIN_MS;
    while (busy.size > 0 && performance.now() < giveUpAt && !this.#signal.aborted) await sleep(10);
    stopWatching();
    this.#signal.throwIfAborted();
  }
}
