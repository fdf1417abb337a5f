// The seed fixes the guests, the faults and the moments of the kills. The system's scheduling still varies.

import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@stayhub/service-kit/model';
import { type FaultRequest, hotelById } from '@stayhub/topology';
import { eventually } from '../support/platform.ts';
import { describeOnBoth } from './kinds.ts';
import { CLEAN, inDays } from './shop.ts';

const SEED = Number(process.env['STAYHUB_TEST_SEED'] ?? 1);
const KILLS = 20;
const GUESTS_PER_KILL = 50;
const ROUND_MS = 600;

/** Every layer retries, and no breaker spares anyone a failure. */
const POLICY = `
payments: { timeout: 700ms, retry: { maxAttempts: 2, budget: none } }
booking: { timeout: 2s, retry: { maxAttempts: 2, budget: none } }
`;
const PAYMENT_FAULTS: FaultRequest[] = [
  { kind: 'lose-response', rate: '30%' },
  { kind: 'slow', latency: '1500ms', rate: '30%' },
  { kind: 'reset', rate: '20%' },
];
const WANTED = { hotelId: 3, checkIn: inDays(5), nights: 2 };

describeOnBoth((shop) => {
  test(`the books agree after ${KILLS * GUESTS_PER_KILL} checkouts and ${KILLS} kills (seed ${SEED})`, async () => {
    const random = seededRandom('booking', SEED);
    const below = (limit: number) => Math.floor(random() * limit);
    await shop.control.applyPolicy({ yaml: POLICY });
    await shop.control.injectFault('booking', { kind: 'lose-response', rate: '10%' });
    await shop.control.injectFault('mail', { kind: 'lose-response', rate: '10%' });

    let restarted = Promise.resolve();
    let waiting = 0;

    /** Sends the same form again after every error page, and walks away from "pending". */
    async function guest(key: string) {
      const stay =
        random() < 0.1
          ? WANTED
          : { hotelId: 4 + below(197), checkIn: inDays(1 + below(300)), nights: 1 + below(4) };
      const form = { ...stay, card: random() < 0.1 ? 'declined' : 'approved' };
      const clicks = random() < 0.1 ? 2 : 1;
      waiting++;
      await sleep(below(ROUND_MS));
      for (;;) {
        const answers = await Promise.all(Array.from({ length: clicks }, () => shop.checkOut(form, key)));
        const told = Math.min(...answers.map(({ status }) => status));
        if (told < 500) {
          waiting--;
          return { key, told };
        }
        await Promise.all([sleep(500), restarted]);
      }
    }

    const guests = [];
    const midway = [];
    for (let round = 0; round < KILLS; round++) {
      await shop.control.injectFault('payments', PAYMENT_FAULTS[round % PAYMENT_FAULTS.length]!);
      for (let index = 0; index < GUESTS_PER_KILL; index++) guests.push(guest(`guest-${round}-${index}`));
      await sleep(ROUND_MS / 2 + below(ROUND_MS));
      const victim = (round % 2 ? shop.booking : shop.payments)[
        round % 4 < 2 ? 0 : below(shop.booking.length)
      ]!;
      restarted = victim.kill().then(() => victim.start());
      await restarted;
      // On a slow machine, new guests on top of the old would make this a test of overload.
      await eventually(() => waiting < GUESTS_PER_KILL / 2, 60_000);
      // An overloaded audit may fail to read. It may never raise a false alarm.
      midway.push(await eventually(() => shop.audit()));
    }
    const outcomes = await Promise.all(guests);
    await shop.control.clearFault();

    const audit = await shop.settled();
    expect(audit).toMatchObject({ pending: 0, ...CLEAN });
    expect(midway).toMatchObject(midway.map(() => CLEAN));

    const toldSo = (status: number) => outcomes.filter(({ told }) => told === status);
    expect(new Set(outcomes.map(({ told }) => told))).toEqual(new Set([201, 202, 402, 409]));
    for (const { key } of toldSo(201))
      expect(await shop.bookingOf(key)).toMatchObject({ status: 'confirmed' });
    for (const { key } of toldSo(402))
      expect(await shop.bookingOf(key)).toMatchObject({ status: 'declined' });
    expect(audit.charges).toBeGreaterThan(outcomes.length / 2);
    expect((await shop.availability(WANTED)).roomsLeft).toBeLessThan(hotelById(WANTED.hotelId)!.rooms / 2);

    await eventually(async () => (await shop.mail()).pending === 0, 45_000);
    expect(await shop.mail()).toEqual({
      confirmed: audit.charges,
      pending: 0,
      delivered: audit.charges,
      deliveredTwice: 0,
    });
  }, 180_000);
});
