// One arm: the guests arrive on their own clock, while the faults come and go on the timeline.

import { sleep } from '@stayhub/resilience';
import { SAMPLE_INTERVAL_MS, type ServerName } from '@stayhub/topology';
import { usesLedger } from '../measure/figures.ts';
import { LATE_MS } from '../measure/machine.ts';
import { outcomesOf, Recording } from '../measure/recording.ts';
import { SETTLE_SECONDS } from '../measure/windows.ts';
import {
  type Arm,
  type Lab,
  lengthInSeconds,
  type Platform,
  type Progress,
  type RunOptions,
} from '../model/index.ts';
import { type Arrival, arrivals, sendWhenDue } from '../traffic/arrivals.ts';
import { askDirectly } from './ask-directly.ts';

export type ArmProgress = Omit<Progress, 'arm' | 'armIndex' | 'arms'>;
type Options = Omit<RunOptions, 'onProgress'> & { onProgress(progress: ArmProgress): void };

export async function runArm(lab: Lab, arm: Arm, platform: Platform, options: Options): Promise<Recording> {
  await platform.begin(arm.policy, options.seed);
  for (const [server, fault] of Object.entries(lab.standing))
    await platform.setFault(server as ServerName, fault);
  return new ArmRun(lab, platform, options).run();
}

class ArmRun {
  readonly #lab: Lab;
  readonly #platform: Platform;
  readonly #options: Options;
  readonly #recording = new Recording();
  readonly #startedAt = performance.now();
  readonly #waiting = new Set<Promise<void>>();
  #guests = { good: 0, degraded: 0, bad: 0 };
  #web = { busy: 0, workers: 0 };

  constructor(lab: Lab, platform: Platform, options: Options) {
    this.#lab = lab;
    this.#platform = platform;
    this.#options = options;
  }

  async run(): Promise<Recording> {
    const { seed } = this.#options;
    const stopTraffic = new AbortController();
    const stopWatching = this.#platform.watch((message) => {
      this.#recording.message(message, this.#elapsedMs());
      if (message.type === 'sample') this.#web = message.sample.servers.web ?? this.#web;
    });
    try {
      const stream = arrivals(this.#lab.traffic, seed, lengthInSeconds(this.#lab.timeline) * 1000);
      const traffic = sendWhenDue(
        stream,
        () => this.#elapsedMs(),
        (each) => this.#send(each),
        stopTraffic.signal,
      );
      await this.#followTimeline();
      await traffic;
      await Promise.all(this.#waiting);
      if (this.#keepsLedger) await this.#settle();
      return this.#recording;
    } finally {
      stopTraffic.abort();
      stopWatching();
    }
  }

  get #keepsLedger(): boolean {
    return this.#platform.ledger !== undefined && usesLedger(this.#lab);
  }

  #elapsedMs(): number {
    return performance.now() - this.#startedAt;
  }

  /** The wait counts from when the guest was due, so a slow sender cannot flatter the site. */
  #send({ guest, dueMs }: Arrival): void {
    this.#recording.add('sender sent', dueMs, 1);
    if (this.#elapsedMs() - dueMs > LATE_MS) this.#recording.add('sender late', dueMs, 1);
    const visit = this.#platform.visit(guest).then((answer) => {
      const ms = this.#elapsedMs() - dueMs;
      const { full, degraded } = outcomesOf(guest.page, answer, ms);
      this.#guests[full ? 'good' : degraded ? 'degraded' : 'bad']++;
      this.#recording.guest(guest.page, dueMs, answer, ms);
      this.#waiting.delete(visit);
    });
    this.#waiting.add(visit);
  }

  async #followTimeline(): Promise<void> {
    const { timeline, faults, standing } = this.#lab;
    const servers = Object.keys(faults) as ServerName[];
    let second = 0;
    for (const phase of ['healthy', 'fault', 'after'] as const) {
      if (phase === 'after' && this.#keepsLedger)
        this.#recording.ledgers.fault = await this.#platform.ledger?.();
      if (phase !== 'healthy') {
        const wanted = phase === 'fault' ? faults : standing;
        await Promise.all(servers.map((server) => this.#platform.setFault(server, wanted[server])));
      }
      for (const end = second + timeline[phase]; second < end;) {
        this.#waiting.add(askDirectly(this.#lab, this.#platform, this.#recording, second));
        await this.#sleep(++second * 1000 - this.#elapsedMs());
        this.#report(servers.length > 0 ? phase : 'healthy', second);
      }
    }
  }

  async #settle(): Promise<void> {
    const { timeline } = this.#lab;
    const giveUpMs = (timeline.healthy + timeline.fault + SETTLE_SECONDS) * 1000;
    // The gateway's count of the last checkouts is still on its way.
    await this.#sleep(2 * SAMPLE_INTERVAL_MS);
    for (;;) {
      const ledger = await this.#platform.ledger?.();
      this.#recording.ledgers.end = ledger;
      if (!ledger || ledger.pending + ledger.mailPending === 0 || this.#elapsedMs() > giveUpMs) return;
      this.#report('settling', lengthInSeconds(timeline));
      await this.#sleep(1000);
    }
  }

  async #sleep(ms: number): Promise<void> {
    const { signal } = this.#options;
    await sleep(Math.max(0, Math.ceil(ms)), signal);
    signal?.throwIfAborted();
  }

  #report(phase: Progress['phase'], second: number): void {
    const { busy, workers } = this.#web;
    const seconds = lengthInSeconds(this.#lab.timeline);
    this.#options.onProgress({ phase, second, seconds, guests: this.#guests, busy, workers });
    this.#guests = { good: 0, degraded: 0, bad: 0 };
  }
}
