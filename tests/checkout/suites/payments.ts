import { randomUUID } from 'node:crypto';
import { type Shop } from '../shop.ts';
import { payment, times, untilAnswered } from './fixtures.ts';

export function paymentsSuite(shop: Shop) {
  test('replays the stored answer, whether the key is quoted and however the fields are ordered', async () => {
    const { reference, amountCents, currency } = payment();
    const key = 'k'.repeat(255);
    const first = await shop.pay({ reference, amountCents, currency }, key);
    const again = await shop.pay({ currency, amountCents, reference }, `"${key}"`, 1);
    expect([first.status, first.headers.get('idempotent-replayed')]).toEqual([201, null]);
    expect([again.status, again.headers.get('idempotent-replayed')]).toEqual([201, 'true']);
    expect(again.body).toEqual(first.body);
    expect(await shop.charges(reference)).toEqual([first.body]);
  });

  test('answers 422 to a known key with any other payload', async () => {
    const [body, key] = [payment(), randomUUID()];
    await shop.pay(body, key);
    for (const change of [
      { amountCents: 1 },
      { currency: 'USD' },
      { reference: 'other' },
      { card: 'declined' },
    ])
      expect((await shop.pay({ ...body, ...change }, key)).status).toBe(422);
    expect(await shop.charges(body.reference)).toHaveLength(1);
  });

  test('stores nothing for an invalid request or a 5xx, so the key can be used afterwards', async () => {
    const [body, key] = [payment(), randomUUID()];
    const amounts = [12.5, 0, -1, '100', 2 ** 31].map((amountCents) => ({ amountCents }));
    for (const change of [...amounts, { currency: 'XXX' }, { reference: 'a\0b' }, { amount: 1 }])
      expect((await shop.pay({ ...body, ...change }, key)).status).toBe(400);
    for (const badKey of ['', '""', '"open', 'k'.repeat(256)])
      expect((await shop.pay(body, badKey)).status).toBe(400);
    await shop.control.injectFault('payments', { kind: 'error', count: 1 });
    expect((await shop.pay(body, key)).status).toBe(503);

    const paid = await shop.pay(body, key);
    expect([paid.status, paid.headers.get('idempotent-replayed')]).toEqual([201, null]);
    expect(await shop.charges(body.reference)).toHaveLength(1);
  });

  test('replays a decline, and charges nothing for it', async () => {
    const [body, key] = [payment({ card: 'declined' }), randomUUID()];
    expect((await shop.pay(body, key)).status).toBe(402);
    const again = await shop.pay(body, key);
    expect([again.status, again.headers.get('idempotent-replayed')]).toEqual([402, 'true']);
    expect(await shop.charges(body.reference)).toEqual([]);
  });

  test('charges a request with no key each time, and counts all but the first as double', async () => {
    const body = payment();
    await times(5, () => shop.pay(body));
    expect(await shop.charges(body.reference)).toHaveLength(5);
    expect(await shop.payments[0]!.metric('stayhub_double_charges_total')).toBe(4);
  });

  test('makes one charge of 200 concurrent payments with one key', async () => {
    const [body, key] = [payment(), randomUUID()];
    const answers = await times(200, (index) => untilAnswered(() => shop.pay(body, key, index)));
    const charges = await shop.charges(body.reference);
    expect(charges).toHaveLength(1);
    const answered = answers.filter(({ status }) => status !== 409);
    expect(answered.map((each) => each.body)).toEqual(answered.map(() => charges[0]));
    expect(answered.filter(({ headers }) => !headers.has('idempotent-replayed'))).toHaveLength(1);
  });
}
