import { randomUUID } from 'node:crypto';
import { bookingIdFor } from '@stayhub/service-kit/idempotency';
import { type Stay } from '@stayhub/topology';
import { eventually } from '../../support/platform.ts';
import { ask, CLEAN, inDays, type Shop } from '../shop.ts';
import { fixPayments, HOTEL, newStay, payment, times, untilAnswered, withStatus } from './fixtures.ts';

const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

export function bookingSuite(shop: Shop) {
  let since: string;
  beforeEach(() => void (since = new Date().toISOString()));

  const roomsLeft = async (stay: Stay) => (await shop.availability(stay)).roomsLeft;

  /** Payments refuses connections, and checkout spends this long between its two attempts to connect. */
  async function stallBeforeSending(pause: string) {
    const retry = `{ maxAttempts: 2, baseDelay: ${pause}, maxDelay: ${pause}, jitter: none, budget: none }`;
    await shop.control.applyPolicy({ yaml: `payments: { timeout: 2s, retry: ${retry} }` });
    await shop.control.injectFault('payments', { kind: 'down' });
  }

  test('confirms, charges the quoted price, takes a room on each night and sends one mail', async () => {
    const [stay, key] = [newStay(), randomUUID()];
    const order = await shop.order(stay, { guestName: "Zoë O'Brien; --" });
    expect(await shop.book(order, key)).toMatchObject({
      status: 201,
      body: { id: bookingIdFor(key), status: 'confirmed', guestName: "Zoë O'Brien; --", ...stay },
    });
    expect(await shop.charges(bookingIdFor(key))).toMatchObject([{ amountCents: order.quotedCents }]);
    const nights = await times(4, (night) =>
      roomsLeft({ ...stay, checkIn: addDays(stay.checkIn, night - 1), nights: 1 }),
    );
    expect(nights.map((left) => HOTEL.rooms - left)).toEqual([0, 1, 1, 0]);
    await eventually(async () => (await shop.bookingOf(key)).mail === 'sent');
    expect(await shop.mail(since)).toEqual({ confirmed: 1, pending: 0, delivered: 1, deliveredTwice: 0 });
  });

  test('gives the last room to one of 50 guests who race for it', async () => {
    const stay = newStay(1);
    const order = await shop.order(stay);
    await times(HOTEL.rooms - 1, () => shop.book(order));
    // Their stays differ, and overlap on the one night that is nearly full.
    const orders = await times(3, (before) =>
      shop.order({ ...stay, checkIn: addDays(stay.checkIn, -before), nights: 3 }),
    );
    const answers = await times(50, (index) =>
      untilAnswered(() => shop.book(orders[index % 3]!, `racer-${index}`, index)),
    );
    expect([withStatus(answers, 201), withStatus(answers, 409)]).toEqual([1, 49]);
    expect(await shop.audit(since)).toEqual({
      bookings: HOTEL.rooms,
      pending: 0,
      charges: HOTEL.rooms,
      ...CLEAN,
    });
  });

  test('makes one booking of 20 clicks on the last room, and tells none of them that it is sold out', async () => {
    const [stay, key] = [newStay(), randomUUID()];
    const order = await shop.order(stay);
    await times(HOTEL.rooms - 1, () => shop.book(order));
    const answers = await times(20, (index) =>
      untilAnswered(() => (index % 4 < 2 ? shop.book(order, key, index) : shop.checkOut(stay, key))),
    );
    expect(withStatus(answers, 201) + withStatus(answers, 202)).toBe(20);
    expect(await shop.settled(since)).toMatchObject({
      bookings: HOTEL.rooms,
      charges: HOTEL.rooms,
      ...CLEAN,
    });
  });

  test('answers 422 to a known key with other details, and gives a true repeat its booking with pricing down', async () => {
    const [stay, key] = [newStay(), randomUUID()];
    const order = await shop.order(stay);
    await shop.book(order, key);
    await shop.control.injectFault('pricing', { kind: 'down' });
    for (const change of [
      { nights: 3 },
      { hotelId: 4 },
      { guestName: 'Eve' },
      { email: 'eve@example.com' },
      { card: 'declined' },
    ]) {
      expect(await shop.book({ ...order, ...change }, key)).toMatchObject({
        status: 422,
        body: { refused: 'key-reused' },
      });
    }
    expect((await shop.checkOut({ ...stay, nights: 3 }, key)).status).toBe(422);
    expect((await shop.checkOut(stay, key)).status).toBe(201);
    expect(await shop.book(order)).toMatchObject({ status: 503, body: { refused: 'unavailable' } });
    expect(await shop.audit(since)).toMatchObject({ bookings: 1, charges: 1 });
  });

  test('refuses a changed price and bad input, and changes nothing', async () => {
    const order = await shop.order(newStay());
    expect(await shop.book({ ...order, quotedCents: 100, amountCents: 100 })).toMatchObject({
      status: 409,
      body: { refused: 'price-changed', quote: { totalCents: order.quotedCents } },
    });
    const dates = [inDays(-2), inDays(3660), '2031-02-30', '0000-01-01'].map((checkIn) => ({ checkIn }));
    const names = ['', 'a\0', '\ud800', 'a'.repeat(101)].map((guestName) => ({ guestName }));
    for (const change of [...dates, ...names, { nights: 0 }, { nights: 31 }, { amountCents: 1 }])
      expect([change, (await shop.book({ ...order, ...change })).status]).toEqual([change, 400]);
    expect((await shop.book({ ...order, hotelId: 201 })).status).toBe(404);
    expect((await ask(`${shop.booking[0]!.url}/bookings`, order)).status).toBe(400);
    expect((await ask(`${shop.booking[0]!.url}/bookings/%00`)).status).toBe(404);
    expect(await shop.audit(since)).toMatchObject({ bookings: 0, charges: 0 });
  });

  test('frees the room when the card is declined, also if the decline is heard late', async () => {
    const [stay, key] = [newStay(), randomUUID()];
    const order = await shop.order(stay, { card: 'declined' });
    expect(await shop.book(order)).toMatchObject({
      status: 402,
      body: { status: 'declined', mail: 'none' },
    });
    await shop.control.injectFault('payments', { kind: 'lose-response', count: 1 });
    expect((await shop.book(order, key)).status).toBe(202);
    expect(await shop.settled(since)).toMatchObject({ bookings: 2, charges: 0, ...CLEAN });
    expect((await shop.book(order, key)).status).toBe(402);
    expect(await roomsLeft(stay)).toBe(HOTEL.rooms);
  });

  test('keeps a booking pending through every unknown outcome, then charges it once', async () => {
    const stay = newStay();
    const order = await shop.order(stay);
    await shop.control.applyPolicy({ yaml: 'payments: { timeout: 300ms }' });
    const errors = [500, 503, 409, 402].map((status) => ({ kind: 'error', status }) as const);
    const faults = [
      ...errors,
      { kind: 'reset' },
      { kind: 'lose-response' },
      { kind: 'slow', latency: '1s' },
    ] as const;
    for (const fault of faults) {
      await shop.control.injectFault('payments', fault);
      expect([fault, (await shop.book(order)).status]).toEqual([fault, 202]);
    }
    expect(await roomsLeft(stay)).toBe(HOTEL.rooms - faults.length);
    await eventually(
      async () => (await shop.booking[0]!.metric('stayhub_bookings_pending')) === faults.length,
    );
    await fixPayments(shop);
    expect(await shop.settled(since)).toMatchObject({ charges: faults.length, ...CLEAN });
  });

  test('frees the room when the charge was provably never sent, and takes the same key later', async () => {
    const [stay, key] = [newStay(), randomUUID()];
    const order = await shop.order(stay);
    await shop.control.injectFault('payments', { kind: 'down' });
    expect(await shop.book(order, key)).toMatchObject({ status: 503, body: { refused: 'unavailable' } });
    expect(await roomsLeft(stay)).toBe(HOTEL.rooms);
    await fixPayments(shop);
    expect((await shop.book(order, key)).status).toBe(201);
  });

  test('keeps an unsent booking that a repeat has already been shown', async () => {
    const [stay, key] = [newStay(), randomUUID()];
    const order = await shop.order(stay);
    await stallBeforeSending('1500ms');
    const first = shop.book(order, key);
    await eventually(async () => (await roomsLeft(stay)) < HOTEL.rooms);
    expect((await shop.book(order, key, 1)).status).toBe(202);
    expect((await first).status).toBe(202);
    await fixPayments(shop);
    expect(await shop.settled(since)).toMatchObject({ bookings: 1, charges: 1, ...CLEAN });
  });

  test('keeps a booking that its request never sent, once the settling job may have sent it', async () => {
    const order = await shop.order(newStay());
    // The job leaves a new booking alone for 5 s.
    await stallBeforeSending('7s');
    const answer = shop.book(order);
    await eventually(async () => (await shop.audit(since)).pending === 1);
    await shop.control.applyPolicy({ name: 'friday' });
    expect((await answer).status).toBe(202);
    await fixPayments(shop);
    expect(await shop.settled(since)).toMatchObject({ bookings: 1, charges: 1, ...CLEAN });
  });

  test('finishes a booking whose process was killed between storing it and sending the charge', async () => {
    const [stay, key] = [newStay(), randomUUID()];
    const order = await shop.order(stay);
    await stallBeforeSending('10s');
    const answer = shop.book(order, key).catch(() => 'no answer');
    await eventually(async () => (await roomsLeft(stay)) < HOTEL.rooms);
    await shop.booking[0]!.kill();
    expect(await answer).toBe('no answer');
    await fixPayments(shop);
    await shop.booking[0]!.start();
    expect(await shop.settled(since)).toMatchObject({ bookings: 1, charges: 1, ...CLEAN });
    expect((await shop.bookingOf(key)).status).toBe('confirmed');
  });

  test('charges a booking once although it stays pending after its key has expired', async () => {
    const [stranger, key] = [payment(), randomUUID()];
    await shop.pay(stranger, key);
    since = new Date(Date.now() + 1).toISOString();
    const order = await shop.order(newStay());
    await shop.control.injectFault('payments', { kind: 'lose-response' });
    expect((await shop.book(order)).status).toBe(202);
    await shop.tamper(
      'payments',
      "UPDATE idempotency_keys SET expires_at = expires_at - interval '24 hours'",
    );
    await fixPayments(shop);
    expect(await shop.settled(since)).toMatchObject({ bookings: 1, charges: 1, ...CLEAN });
    // The keys really had expired.
    await shop.pay(stranger, key);
    expect(await shop.charges(stranger.reference)).toHaveLength(2);
  });

  test('finishes the checkouts that it has when it is asked to stop', async () => {
    const stay = newStay();
    const order = await shop.order(stay);
    await shop.control.injectFault('payments', { kind: 'slow', latency: '1s' });
    const answer = shop.book(order);
    await eventually(async () => (await roomsLeft(stay)) < HOTEL.rooms);
    expect(await shop.booking[0]!.stop()).toBe(0);
    expect((await answer).status).toBe(201);
    await shop.booking[0]!.start();
  });
}
