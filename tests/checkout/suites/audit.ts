import { CLEAN, type Shop } from '../shop.ts';
import { history } from '../storage.ts';
import { HOTEL, newStay, times } from './fixtures.ts';

export function auditSuite(shop: Shop) {
  let since: string;
  beforeEach(() => void (since = new Date().toISOString()));

  test('reports duplicates when the key is switched off', async () => {
    const retry = 'retry: { maxAttempts: 2, budget: none, unsafe: true }';
    await shop.control.applyPolicy({ yaml: `payments: { timeout: 5s, idempotencyKey: none, ${retry} }` });
    await shop.control.injectFault('payments', { kind: 'lose-response', count: 1 });
    expect((await shop.checkOut(newStay())).status).toBe(201);
    expect(await shop.audit(since)).toEqual({
      bookings: 1,
      pending: 0,
      charges: 2,
      ...CLEAN,
      doubleCharged: 1,
    });
    const { code, stdout } = await shop.stayhub('audit', '--since', since);
    expect([code, stdout]).toEqual([1, expect.stringContaining('✗ 1 charged more than once')]);
    expect((await shop.stayhub('audit', '--since', new Date().toISOString())).code).toBe(0);
  });

  test('raises no alarm while checkouts are in flight, wherever `since` cuts them', async () => {
    await shop.control.clearFault();
    const order = await shop.order(newStay());
    let flowing = true;
    // More guests than rooms, and each decline hands its room on.
    const guests = times(HOTEL.rooms + 5, async (index) => {
      for (const card of ['declined', 'declined', 'approved'])
        await shop.book({ ...order, card }, undefined, index);
    }).finally(() => (flowing = false));
    const audits = [];
    while (flowing)
      audits.push(await shop.audit(since), await shop.audit(new Date(Date.now() - 100).toISOString()));
    await guests;
    expect(audits.some(({ pending }) => pending > 0)).toBe(true);
    expect(audits).toMatchObject(audits.map(() => CLEAN));
  });

  test('fails when a ledger cannot be read, and refuses a time that it cannot read', async () => {
    await Promise.all(shop.payments.map((each) => each.stop()));
    const { code, stderr } = await shop.stayhub('audit');
    await Promise.all(shop.payments.map((each) => each.start()));
    expect([code, stderr]).toEqual([1, expect.stringContaining('The payments ledger cannot be read')]);
    await expect(shop.audit('yesterday')).rejects.toMatchObject({ status: 400 });
  });

  test('finds each kind of fault among several pages of bookings', async () => {
    const before = await shop.settled();
    const stored = history(4500);
    const ids = (from: number, to: number) =>
      `(SELECT left(md5('history' || n), 24) FROM generate_series(${from}, ${to}) AS n)`;
    await shop.tamper(
      'booking',
      `${stored.booking}
         DELETE FROM bookings WHERE id IN ${ids(1, 2)};
         UPDATE bookings SET status = 'declined' WHERE id IN ${ids(3, 3)};
         UPDATE bookings SET hotel_id = ${HOTEL.id}, check_in = '2020-01-01', nights = 4 WHERE id IN ${ids(1990, 1990 + HOTEL.rooms)};`,
    );
    await shop.tamper(
      'payments',
      `${stored.payments}
         DELETE FROM charges WHERE reference IN ${ids(4001, 4250)};
         INSERT INTO charges SELECT id || '2', reference, 1, 'EUR' FROM charges WHERE reference IN ${ids(11, 12)};`,
    );
    expect(await shop.audit()).toEqual({
      bookings: before.bookings + 4500 - 2,
      pending: 0,
      charges: before.charges + 4500 - 250 + 2,
      doubleCharged: before.doubleCharged + 2,
      chargedWithoutBooking: before.chargedWithoutBooking + 3,
      confirmedWithoutCharge: 250,
      overbooked: 4,
    });
    // Only the second charges are recent. Their first ones are still found.
    expect(await shop.audit(since)).toEqual({
      bookings: 0,
      pending: 0,
      charges: 2,
      ...CLEAN,
      doubleCharged: 2,
    });
  });
}
