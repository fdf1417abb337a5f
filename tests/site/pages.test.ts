import { PAGES } from '@stayhub/topology';
import { ask } from '../support/http.ts';
import { eventually, START_TIMEOUT_MS } from '../support/platform.ts';
import { daysFromNow, order, type Site, startSite } from './site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()), START_TIMEOUT_MS);
beforeEach(() => site.heal());
afterAll(() => site?.stop());

describe('a healthy site', () => {
  it.each([
    ['login', '/'],
    ['login', '/login'],
    ['search', '/search'],
    ['search', '/search?city=Paris'],
    ['hotel', '/hotels/1'],
    ['book', '/book/1'],
  ] as const)('makes exactly the calls that the topology lists for %s at %s', async (page, path) => {
    const calls = await site.callsDuring(async () => {
      expect(await site.html(path)).toMatchObject({ status: 200, text: expect.stringContaining('made up') });
    });
    expect(calls.sort()).toEqual(PAGES[page].stages.flat().sort());
    expect(await site.get(path)).toMatchObject({ status: 200, degraded: undefined });
  });

  it('makes exactly the listed calls for a checkout and its confirmation', async () => {
    let id = '';
    const checkout = await site.callsDuring(
      async () => (id = (await site.post('/checkout', order())).json.id),
    );
    expect(checkout.sort()).toEqual(PAGES.checkout.stages.flat().sort());
    expect(await site.callsDuring(() => site.get(`/bookings/${id}`))).toEqual(
      PAGES.confirmation.stages.flat(),
    );
  });

  it('shows a hotel with its rating, price and similar hotels', async () => {
    expect((await site.get('/hotels/1')).json).toMatchObject({
      name: 'Amber House',
      rating: 4.5,
      reviews: { count: 217, cached: false },
      price: { nightlyCents: 13_200, currency: 'EUR', cached: false },
      recommendations: { kind: 'similar', hotels: [{ id: 11 }, { id: 21 }, { id: 31 }] },
    });
  });

  it('keeps the hotel page under 5 kB', async () => {
    expect(Buffer.byteLength((await site.html('/hotels/1')).text)).toBeLessThan(5000);
  });

  it.each([
    '/hotels/0',
    '/hotels/201',
    '/hotels/1e1',
    '/hotels/x',
    '/book/201',
    '/bookings/a%2F..',
    '/nothing',
  ])('answers %s with a 404 and no calls', async (path) => {
    const calls = await site.callsDuring(async () => {
      expect((await site.get(path)).status).toBe(404);
      expect(await site.html(path)).toMatchObject({
        status: 404,
        text: expect.stringContaining('can’t find'),
      });
    });
    expect(calls).toEqual([]);
  });

  it('searches by city or name, whatever the case and accents, a page at a time', async () => {
    const { json } = await site.get(`/search?city=${encodeURIComponent(' ZÜRICH ')}`);
    expect(json.hotels.map(({ city }: any) => city)).toEqual(Array(20).fill('Zurich'));
    expect((await site.get('/search?city=amber+house,+lisbon')).json.hotels).toMatchObject([{ id: 1 }]);
    expect((await site.get('/search?city=Atlantis')).json).toMatchObject({ total: 0, hotels: [] });
    expect((await site.get('/search?page=2')).json).toMatchObject({ pages: 10, hotels: { 0: { id: 21 } } });
    expect((await site.get('/search?page=11')).status).toBe(404);
  });

  it.each([
    ['/search?city=a&city=b', 'city'],
    ['/search?city=%00', 'city'],
    [`/search?city=${'a'.repeat(101)}`, 'city'],
    ['/search?page=0', 'page'],
    ['/book/1?checkIn=2031-02-30', 'checkIn'],
    [`/book/1?checkIn=${daysFromNow(-2)}`, 'checkIn'],
    ['/book/1?nights=31', 'nights'],
    ['/book/1?currency=XXX', 'currency'],
  ])('refuses bad input number %#, and names the field', async (path, field) => {
    expect(await site.get(path)).toMatchObject({ status: 400, json: { problems: [{ path: field }] } });
    expect((await site.html(path)).status).toBe(400);
  });

  it('gives each booking form a key of its own, whatever the link says', async () => {
    const keyOf = async () => (await site.get('/book/1?idempotencyKey=shared')).json.idempotencyKey;
    expect(new Set([await keyOf(), await keyOf(), 'shared']).size).toBe(3);
  });

  it('signs in with a name: 200 as JSON, a redirect as a form', async () => {
    expect(await site.post('/login', { name: ' Zoë; x=1 ' })).toMatchObject({
      status: 200,
      json: { guest: 'Zoë; x=1' },
    });
    const { status, headers } = await site.submit('/login', { name: 'Zoë; x=1' });
    expect([status, headers['location']]).toEqual([303, '/']);
    const cookie = headers['set-cookie']![0]!.split(';')[0]!;
    expect((await site.html('/book/1', { cookie })).text).toContain('value="Zoë; x=1"');
  });

  it.each([{}, { name: ' ' }, { name: 'a\0' }, { name: '\ud800' }, { name: 7 }])(
    'refuses to sign in %j',
    async (body) => {
      expect((await site.post('/login', body)).status).toBe(400);
    },
  );
});

// Web's caches outlive a test, so a hotel that must not be cached is one that no other test shows.
describe('fallbacks', () => {
  it('hide-reviews drops the stars and nothing else', async () => {
    await site.useFallback('reviews', 'hide-reviews');
    await site.get('/hotels/101');
    await site.break('reviews');
    expect(await site.get('/hotels/101')).toMatchObject({
      status: 200,
      degraded: 'reviews',
      json: { rating: null, reviews: null, price: { cached: false }, recommendations: { kind: 'similar' } },
    });
  });

  it('cached-rating shows the last rating, marked, and hides one that it never saw', async () => {
    await site.useFallback('reviews', 'cached-rating');
    const { rating } = (await site.get('/hotels/103')).json;
    await site.break('reviews');
    expect((await site.get('/hotels/103')).json).toMatchObject({ rating, reviews: { cached: true } });
    expect((await site.html('/hotels/103')).text).toContain('Recent rating');
    expect(await site.get('/hotels/104')).toMatchObject({ status: 200, json: { rating: null } });
  });

  it.each([
    ['hide-recommendations', null],
    ['popular-hotels', { kind: 'popular', hotels: [{ id: 1 }, { id: 21 }, { id: 31 }] }],
  ])('%s stands in for recommendations', async (fallback, recommendations) => {
    await site.useFallback('recommendations', fallback);
    await site.break('recommendations');
    expect(await site.get('/hotels/11')).toMatchObject({
      degraded: 'recommendations',
      json: { recommendations },
    });
    expect((await site.html('/hotels/11')).text).not.toContain('Guests also viewed');
  });

  it('cached-price marks the prices that it has, and hides the rest', async () => {
    await site.useFallback('pricing', 'cached-price');
    const { price } = (await site.get('/hotels/21')).json;
    await site.break('pricing');
    const { json, degraded } = await site.get('/search?city=Lisbon');
    expect(degraded).toBe('pricing');
    const prices = Object.fromEntries(json.hotels.map((hotel: any) => [hotel.id, hotel.price]));
    expect(prices).toMatchObject({ 21: { ...price, cached: true }, 191: null });
    expect((await site.html('/hotels/21')).text).toContain('Recent price');
  });

  it('hide-price hides even a price that it has just seen', async () => {
    await site.useFallback('pricing', 'hide-price');
    await site.get('/hotels/105');
    await site.break('pricing');
    expect(await site.get('/hotels/105')).toMatchObject({ degraded: 'pricing', json: { price: null } });
  });

  it("cached-rate uses the last rate, and the hotel's currency when it has none", async () => {
    await site.useFallback('currency', 'cached-rate');
    const { amountCents } = (await site.get('/book/1?currency=USD')).json;
    await site.break('currency');
    expect(await site.get('/book/1?currency=USD')).toMatchObject({
      degraded: 'currency',
      json: { amountCents, currency: 'USD', cachedRate: true },
    });
    expect((await site.get('/book/1?currency=AUD')).json).toMatchObject({
      currency: 'EUR',
      cachedRate: false,
    });
  });

  it("hotel-currency shows the hotel's own total, and says why", async () => {
    await site.useFallback('currency', 'hotel-currency');
    const { amountCents } = (await site.get('/book/1')).json;
    await site.break('currency');
    expect((await site.get('/book/1?currency=USD')).json).toMatchObject({ amountCents, currency: 'EUR' });
    expect((await site.html('/book/1?currency=USD')).text).toContain('can’t convert to USD');
  });

  it('lists every call that fell back', async () => {
    await site.usePolicy(
      'reviews: { timeout: none, fallback: hide-reviews }\npricing: { timeout: none, fallback: hide-price }',
    );
    await site.break('reviews');
    await site.break('pricing');
    expect((await site.get('/hotels/1')).degraded).toBe('pricing,reviews');
  });
});

describe('failures', () => {
  it.each([
    ['reviews', '/hotels/1'],
    ['recommendations', '/hotels/1'],
    ['pricing', '/search'],
    ['currency', '/book/1'],
    ['booking', '/book/1'],
  ])('gives a friendly 503 with no Retry-After when %s fails with no fallback', async (server, path) => {
    await site.break(server);
    const { status, headers, text } = await site.html(path);
    expect([status, headers['retry-after']]).toEqual([503, undefined]);
    expect(text).toContain('Try again');
  });

  it.each(['reviews', 'web'])('names the call, and not its address, when %s is down', async (server) => {
    await site.break(server, { kind: 'down' });
    // The first request may find a connection that was open, and be reset on it.
    const refused = `${server}: the connection failed (ECONNREFUSED)`;
    await eventually(async () => (await site.get('/hotels/1')).json.error === refused);
    const { text } = await site.html('/hotels/1');
    expect(text).toContain(`${server}: the connection failed`);
    expect(text).not.toContain('127.0.0.1');
  });

  it('gives a 504 for a timeout, and never starts the next stage', async () => {
    await site.usePolicy('availability: { timeout: 50ms }');
    await site.break('booking', { kind: 'hang' });
    const calls = await site.callsDuring(async () => expect((await site.get('/book/1')).status).toBe(504));
    expect(calls).toEqual(['availability']);
  });

  it('keeps its worker until the last of its calls has ended, even after one has failed', async () => {
    await site.break('reviews', { kind: 'hang' });
    await site.break('pricing');
    const failures = () => site.webMetric('resilience_calls_total', 'call="pricing"', 'server-error');
    const before = await failures();
    const page = site.get('/hotels/1');
    await eventually(async () => (await failures()) > before);
    expect(await site.webMetric('resilience_workers_busy')).toBe(1);
    await site.control.clearFault('reviews');
    expect((await page).status).toBe(503);
  });

  it("serves the stylesheet and pictures while web hangs and the gateway's workers are taken", async () => {
    await site.usePolicy('servers: { gateway: { workers: 1, queue: 0 } }');
    await site.break('web', { kind: 'hang' });
    const held = site.html('/');
    await eventually(async () => (await site.webMetric('resilience_workers_busy')) === 1);
    expect((await site.html('/')).status).toBe(503);
    for (const [path, type] of [
      ['site.css', 'text/css'],
      ['200-room.svg', 'image/svg+xml'],
    ]) {
      expect(await ask(`${site.siteUrl}/assets/${path}`)).toMatchObject({
        status: 200,
        headers: {
          'content-type': expect.stringContaining(type!),
          'cache-control': expect.stringContaining('max-age'),
        },
      });
    }
    await site.control.clearFault();
    await held;
  });
});
