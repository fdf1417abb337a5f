import { eventually } from '../../support/platform.ts';
import { ask, type Shop } from '../shop.ts';
import { newStay, times, withStatus } from './fixtures.ts';

export function mailSuite(shop: Shop) {
  let since: string;
  beforeEach(() => void (since = new Date().toISOString()));

  test('does not hold checkout up, and is delivered once after an outage and lost answers', async () => {
    const order = await shop.order(newStay());
    await shop.control.injectFault('mail', { kind: 'down' });
    expect(withStatus(await times(12, (index) => shop.book(order, undefined, index)), 201)).toBe(12);
    expect(await shop.mail(since)).toEqual({ confirmed: 12, pending: 12, delivered: 0, deliveredTwice: 0 });
    await eventually(async () => (await shop.booking[0]!.metric('stayhub_outbox_pending')) >= 12);
    await shop.control.injectFault('mail', { kind: 'lose-response', count: 6 });
    await eventually(async () => (await shop.mail(since)).pending === 0);
    expect(await shop.mail(since)).toEqual({ confirmed: 12, pending: 0, delivered: 12, deliveredTwice: 0 });
  });

  test('counts a message that is sent twice with no key', async () => {
    const message = { reference: 'twice', date: since, to: 'ada@example.com', subject: 'Hello', text: '' };
    await times(2, () => ask(`${shop.mailUrl}/messages`, message));
    expect(await shop.mail(since)).toMatchObject({ delivered: 1, deliveredTwice: 1 });
  });
}
