import { bookingIdFor } from '@stayhub/service-kit/idempotency';
import { hotelById } from '@stayhub/topology';
import { ask } from '../support/http.ts';
import { eventually, START_TIMEOUT_MS } from '../support/platform.ts';
import { daysFromNow, order, type Site, startSite } from './site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()), START_TIMEOUT_MS);
beforeEach(() => site.heal());
afterAll(() => site?.stop());

const checkOut = (body: unknown, headers?: Record<string, string>) => site.post('/checkout', body, headers);
const chargesOf = ({ idempotencyKey }: { idempotencyKey: string }) =>
  site.charges(bookingIdFor(idempotencyKey));

/** An order for the total that the booking form shows. */
async function shownOrder(hotelId: number, currency: string) {
  const { checkIn, nights, amountCents } = (await site.get(`/book/${hotelId}?currency=${currency}`)).json;
  return { ...order({ hotelId, checkIn, nights, currency }), shownCents: amountCents as number };
}

describe('keys', () => {
  it('books once for a key, in a header or a field, quoted or not', async () => {
    const { idempotencyKey: key, ...fields } = order();
    const first = await checkOut(fields, { 'idempotency-key': key });
    expect(first).toMatchObject({ status: 201, json: { id: bookingIdFor(key), status: 'confirmed' } });
    for (const repeat of [
      await checkOut(fields, { 'idempotency-key': `"${key}"` }),
      await checkOut({ ...fields, idempotencyKey: key }),
    ]) {
      expect(repeat).toMatchObject({ status: 201, json: { id: first.json.id } });
    }
    expect(await site.charges(first.json.id)).toHaveLength(1);
  });

  it('keeps a key with quotes and spaces the same all the way to booking', async () => {
    const { json } = await checkOut(order({ idempotencyKey: String.raw`"\" a\\b "` }));
    expect(json).toMatchObject({ id: bookingIdFor(String.raw`" a\b `), status: 'confirmed' });
  });

  it('charges once for a double click', async () => {
    const form = order();
    const answers = await Promise.all([1, 2, 3].map(() => checkOut(form)));
    for (const { status } of answers) expect([201, 202]).toContain(status);
    expect(await chargesOf(form)).toHaveLength(1);
  });

  it('gives a known key its booking back while pricing and currency are down, whatever price it names', async () => {
    const form = order();
    await checkOut(form);
    await site.break('pricing');
    await site.break('currency');
    expect(await checkOut({ ...form, shownCents: 1 })).toMatchObject({
      status: 201,
      json: { status: 'confirmed' },
    });
  });

  it('answers 422 for a known key with other details, and points to its booking', async () => {
    const form = order();
    const { id } = (await checkOut(form)).json;
    for (const change of [{ nights: 3 }, { hotelId: 2 }, { guestName: 'Bo' }, { checkIn: daysFromNow(-9) }]) {
      expect(await checkOut({ ...form, ...change })).toMatchObject({ status: 422, json: { id } });
    }
    expect((await site.submit('/checkout', { ...form, nights: 3 })).text).toContain(`href="/bookings/${id}"`);
  });
});

describe('bad input', () => {
  it.each([
    [{ idempotencyKey: undefined }, 'needs a key'],
    [{ idempotencyKey: 7 }, 'needs a key'],
    [{ idempotencyKey: '' }, '1 to 255'],
    [{ idempotencyKey: 'k'.repeat(256) }, '1 to 255'],
    [{ hotelId: 'one' }, 'hotelId: Name a hotel'],
    [{ hotelId: { toString: 1 } }, 'hotelId: Name a hotel'],
    [{ checkIn: '2031-02-29' }, 'checkIn: Enter a real date'],
    [{ nights: 0 }, 'nights: Choose from 1 to 30'],
    [{ nights: 1.5 }, 'nights: Choose from 1 to 30'],
    [{ nights: true }, 'nights: Choose from 1 to 30'],
    [{ guestName: undefined }, 'guestName: Enter your name'],
    [{ guestName: '\u200b' }, 'guestName: Enter your name'],
    [{ guestName: 'A\0da' }, 'control characters'],
    [{ guestName: 'A\ud800' }, 'control characters'],
    [{ guestName: 'a'.repeat(101) }, 'at most 100'],
    [{ email: 'ada' }, 'email: Enter an email'],
    [{ email: 'a@b.c\r\nBcc: d@e.f' }, 'line breaks'],
    [{ currency: 'JPY' }, 'currency: Choose one of'],
    [{ card: '4242' }, 'card: Choose a test card'],
  ])('refuses case %# with no call, and says why', async (change, message) => {
    const calls = await site.callsDuring(async () => {
      expect(await checkOut(order(change))).toMatchObject({
        status: 400,
        json: { error: expect.stringContaining(message) },
      });
    });
    expect(calls).toEqual([]);
  });

  it.each([
    ['0000-01-01', 'has passed'],
    [daysFromNow(-2), 'has passed'],
    ['9999-12-31', 'too far ahead'],
  ])('refuses a stay that begins on %s', async (checkIn, message) => {
    expect(await checkOut(order({ checkIn }))).toMatchObject({
      status: 400,
      json: { error: expect.stringContaining(message) },
    });
  });

  it('books tonight, for a guest anywhere', async () => {
    expect((await checkOut(order({ checkIn: daysFromNow(-0.49) }))).status).toBe(201);
  });

  it('refuses an unknown hotel, a body that is no order, and a form from another site', async () => {
    expect((await checkOut(order({ hotelId: 201 }))).status).toBe(404);
    for (const body of ['', '[]', '{', 'null']) {
      const headers = { 'content-type': 'application/json', 'idempotency-key': 'k' };
      expect((await ask(`${site.siteUrl}/checkout`, { method: 'POST', headers, body })).status).toBe(400);
    }
    expect((await site.submit('/checkout', order(), { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
  });

  it('returns a form with what was typed, its key and the problem', async () => {
    const form = order({ email: 'nope' });
    const { status, text } = await site.submit('/checkout', form);
    expect(status).toBe(400);
    for (const part of [form.idempotencyKey, 'value="Ada Lovelace"', 'Enter an email'])
      expect(text).toContain(part);
  });
});

describe('the price', () => {
  it('charges the total that was shown, in the currency in which it was shown', async () => {
    const form = await shownOrder(2, 'USD');
    expect((await site.submit('/checkout', form)).status).toBe(303);
    expect(await chargesOf(form)).toMatchObject([{ amountCents: form.shownCents, currency: 'USD' }]);
  });

  it.each([{ shownCents: 1 }, { nights: 5 }, { currency: 'GBP' }, { shownCurrency: 'CHF' }])(
    'asks again after the change %j, and then charges the new total',
    async (change) => {
      const form = { ...(await shownOrder(4, 'USD')), shownCurrency: 'USD', ...change };
      const { status, json } = await checkOut(form);
      expect([status, json.refused]).toEqual([409, 'price-changed']);
      expect(await chargesOf(form)).toEqual([]);
      await checkOut({ ...form, shownCents: json.amountCents, shownCurrency: json.currency });
      expect(await chargesOf(form)).toMatchObject([
        { amountCents: json.amountCents, currency: json.currency },
      ]);
    },
  );

  it('ignores an amount that the guest names', async () => {
    const { shownCents, ...form } = await shownOrder(11, 'EUR');
    await checkOut({ ...form, amountCents: 1, quotedCents: 1 });
    expect(await chargesOf(form)).toMatchObject([{ amountCents: shownCents }]);
  });

  it('charges what was shown when the rate comes from the cache', async () => {
    await site.useFallback('currency', 'cached-rate');
    const form = await shownOrder(12, 'CAD');
    await site.break('currency');
    expect(await checkOut(form)).toMatchObject({ status: 201, degraded: 'currency' });
    expect(await chargesOf(form)).toMatchObject([{ amountCents: form.shownCents, currency: 'CAD' }]);
  });

  it("asks again rather than charge in the hotel's currency unannounced", async () => {
    await site.useFallback('currency', 'hotel-currency');
    const form = await shownOrder(13, 'CAD');
    await site.break('currency');
    expect(await checkOut(form)).toMatchObject({ status: 409, json: { currency: 'EUR' } });
    expect(await chargesOf(form)).toEqual([]);
  });
});

describe('outcomes', () => {
  it('answers 402 for a declined card, again for its repeat, and charges nothing', async () => {
    const form = order({ card: 'declined' });
    expect(await checkOut(form)).toMatchObject({ status: 402, json: { status: 'declined' } });
    expect(await site.submit('/checkout', form)).toMatchObject({
      status: 402,
      text: expect.stringContaining('Try another card'),
    });
    expect(await chargesOf(form)).toEqual([]);
  });

  it('answers 409 once sold out, but not to the guests who got the rooms', async () => {
    const forms = Array.from({ length: hotelById(3)!.rooms }, () => order({ hotelId: 3 }));
    await Promise.all(forms.map((form) => checkOut(form)));
    expect(await checkOut(order({ hotelId: 3 }))).toMatchObject({
      status: 409,
      json: { refused: 'sold-out' },
    });
    expect((await checkOut(forms.at(-1))).status).toBe(201);
    const { text } = await site.html(`/book/3?checkIn=${forms[0]!.checkIn}`);
    expect(text).toContain('sold out');
    expect(text).not.toContain('action="/checkout"');
  });

  it('answers 202 when booking does not answer, and the booking is then confirmed', async () => {
    await site.usePolicy('booking: { timeout: 300ms }');
    await site.break('payments', { kind: 'hang' });
    const { status, json, headers } = await checkOut(order());
    expect([status, json.status]).toEqual([202, 'pending']);
    await site.control.clearFault();
    await eventually(async () => (await site.get(String(headers['location']))).json.status === 'confirmed');
    expect(await site.charges(json.id)).toHaveLength(1);
  });

  it("says that the outcome is unknown when web's answer is lost, and a repeat finds the booking", async () => {
    const form = order();
    await site.break('web', { kind: 'lose-response', count: 1 });
    expect(await checkOut(form)).toMatchObject({
      status: 503,
      json: { status: 'unknown', error: expect.stringContaining('same key') },
    });
    expect(await chargesOf(form)).toHaveLength(1);
    expect((await checkOut(form)).status).toBe(201);
    expect(await chargesOf(form)).toHaveLength(1);
  });

  it.each([
    ['booking', { kind: 'down' }],
    ['booking', { kind: 'error', status: 400 }],
    ['web', { kind: 'error', status: 500 }],
    ['web', { kind: 'error', status: 429 }],
  ] as const)(
    'never tells a charged guest that it failed when %s has the fault %j',
    async (server, fault) => {
      const form = order({ hotelId: 5 });
      await checkOut(form);
      await site.break(server, fault);
      const { text } = await site.submit('/checkout', form);
      expect(text).toContain('don’t know yet');
      expect(text).toContain(`name="idempotencyKey" value="${form.idempotencyKey}"`);
      expect((await checkOut(form)).json.status).toBe('unknown');
    },
  );

  it('lets the same key succeed, once, after payments could not be reached', async () => {
    const form = order();
    await site.break('payments', { kind: 'down' });
    expect((await checkOut(form)).json.status).toMatch(/unknown|pending/);
    await site.control.clearFault();
    expect(await eventually(async () => (await checkOut(form)).status === 201)).toBe(true);
    expect(await chargesOf(form)).toHaveLength(1);
  });

  it("keeps a booking's page updating while booking is down", async () => {
    await site.break('booking');
    expect(await site.html(`/bookings/${bookingIdFor('any')}`)).toMatchObject({
      status: 503,
      headers: { refresh: '5' },
      text: expect.stringContaining('don’t book again'),
    });
  });

  it('shows the confirmation mail as pending, and then as sent', async () => {
    await site.break('mail', { kind: 'hang' });
    const page = `/bookings/${(await checkOut(order())).json.id}`;
    expect((await site.html(page)).text).toContain('Pending: we will send it to ada@example.com');
    await site.control.clearFault();
    await eventually(async () => (await site.html(page)).text.includes('Sent to ada@example.com'));
    expect((await site.html(page)).headers['refresh']).toBeUndefined();
  });
});
