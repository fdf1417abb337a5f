// Checkout and the audit on an empty store, and on one with 200,000 bookings.

import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Audit, AUDIT_FAULTS } from '@stayhub/topology';
import { ask, inDays, openShop, type Shop } from '../../tests/checkout/shop.ts';
import { createStorage, history, SERVER_URL } from '../../tests/checkout/storage.ts';
import type { Measurement, Row } from './row.ts';
import { timings } from './timings.ts';

const STORED = 200_000;
const WARM_UP = 40;
const CHECKOUTS = 100;
const AUDITS = 3;
const KIND = SERVER_URL ? 'PostgreSQL' : 'PGlite';

export const row: Row = {
  name: 'checkout',
  title: `Checkout and the audit with ${STORED.toLocaleString('en')} stored bookings, on ${KIND}`,
  method:
    `${CHECKOUTS} checkouts through the gateway, one at a time, with the simulated times of pricing and payments set to 1 ms, ` +
    'then audits of those checkouts alone and of everything. A stall is the slowest health check during a full audit.',

  async run() {
    const storage = await createStorage(KIND);
    let shop: Shop | undefined;
    try {
      shop = await openShop(storage);
      for (const server of ['pricing', 'payments'])
        await shop.control.injectFault(server, { kind: 'slow', latency: '1ms' });
      const empty = await measure(shop, 'empty', 0);
      const stored = history(STORED);
      await Promise.all([shop.tamper('booking', stored.booking), shop.tamper('payments', stored.payments)]);
      const full = await measure(shop, 'full', STORED);
      return empty.flatMap((each, index) => [each, full[index]!]);
    } finally {
      await shop?.close();
      await storage.remove();
    }
  },
};

async function measure(shop: Shop, store: string, atLeast: number): Promise<Measurement[]> {
  const checkOut = async (index: number): Promise<void> => {
    const stay = { hotelId: 101 + (index % 100), checkIn: inDays(1 + index), nights: 2 };
    const { status } = await shop.checkOut(stay, randomUUID());
    if (status !== 201) throw new Error(`A checkout was answered with ${status}.`);
  };
  await timings(WARM_UP, checkOut);
  const since = new Date().toISOString();
  const checkouts = await timings(CHECKOUTS, checkOut);
  const recent = await timings(AUDITS, async () => requireClean(await shop.audit(since), CHECKOUTS));

  const auditing = new AbortController();
  const [whole, bookingStall, controlStall] = await Promise.all([
    timings(AUDITS, async () => requireClean(await shop.audit(), atLeast)).finally(() => auditing.abort()),
    slowestAnswer(`${shop.booking[0]!.adminUrl}/health`, auditing.signal),
    slowestAnswer(`${shop.control.url}/api/status`, auditing.signal),
  ]);

  // Control marks an instance down after 1 s of silence, and `resilient` gives availability 240 ms.
  const stall = { atMost: 240 };
  return [
    { name: `Checkout, ${store} store`, unit: 'ms', samples: checkouts },
    { name: `Audit of the last ${CHECKOUTS}, ${store} store`, unit: 'ms', samples: recent },
    { name: `Audit of everything, ${store} store`, unit: 'ms', samples: whole },
    { name: `Longest stall of booking, ${store} store`, unit: 'ms', samples: [bookingStall], target: stall },
    { name: `Longest stall of control, ${store} store`, unit: 'ms', samples: [controlStall], target: stall },
  ];
}

async function slowestAnswer(url: string, until: AbortSignal): Promise<number> {
  let slowest = 0;
  for (; !until.aborted; await sleep(20)) slowest = Math.max(slowest, ...(await timings(1, () => ask(url))));
  return slowest;
}

function requireClean(audit: Audit, atLeast: number): void {
  const hasFault = Object.keys(AUDIT_FAULTS).some((fault) => audit[fault as keyof Audit] > 0);
  if (hasFault || audit.bookings < atLeast) throw new Error(`The audit is wrong: ${JSON.stringify(audit)}`);
}
