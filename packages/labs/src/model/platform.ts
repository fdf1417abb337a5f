// What a lab runs on: the live services, or the simulator.

import type { FaultRequest, PageName, Policy, ServerName, StreamMessage } from '@stayhub/topology';

/** One guest's request. */
export interface Guest {
  page: PageName;
  /** From 1 to 200. A search takes this hotel's city. */
  hotelId: number;
}

export interface Answer {
  /** 0 when the guest gave up, or the connection failed. */
  status: number;
  /** The calls that fell back. */
  degraded: readonly string[];
}

/** What a server says to a request that did not come through the site. */
export interface DirectAnswer {
  /** 0 when there was no answer in time. */
  status: number;
  hasRetryAfter: boolean;
}

/** The bookings, charges and mail of the guests who came since `begin`. */
export interface Ledger {
  pending: number;
  charges: number;
  doubleCharged: number;
  confirmed: number;
  mailPending: number;
  mailDelivered: number;
  mailDeliveredTwice: number;
}

export interface Platform {
  /** A simulated platform needs no warm-up, and its machine always keeps up. */
  readonly simulated: boolean;
  /** Starts an arm: no faults, closed breakers, empty queues, no work in flight, and this policy. */
  begin(policy: Policy, seed: number): Promise<void>;
  /** Replaces a server's fault, or clears it. */
  setFault(server: ServerName, fault: FaultRequest | undefined): Promise<void>;
  /** Never rejects. Resolves with status 0 once the page's `patienceMs` is over, having hung up. */
  visit(guest: Guest): Promise<Answer>;
  /**
   * Reports a sample every `SAMPLE_INTERVAL_MS`, and each `breaker` event, as they happen. The runner
   * times them by when they reach it, and ignores `at`. One sample may cover every server and call.
   * Returns the function that stops the reports.
   */
  watch(listener: (message: StreamMessage) => void): () => void;
  /** Only where bookings are stored. */
  ledger?(): Promise<Ledger>;
  /** Only where the servers behind the gateway can be reached. Never rejects. */
  askDirectly?: ((server: ServerName, patienceMs: number) => Promise<DirectAnswer>) | undefined;
}
