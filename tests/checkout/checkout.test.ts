// The suites share one shop, because starting it takes longer than most of their tests.

import { describeOnBoth } from './kinds.ts';
import { CLEAN } from './shop.ts';
import { auditSuite } from './suites/audit.ts';
import { bookingSuite } from './suites/booking.ts';
import { fixPayments } from './suites/fixtures.ts';
import { mailSuite } from './suites/mail.ts';
import { paymentsSuite } from './suites/payments.ts';

describeOnBoth((shop) => {
  beforeEach(async () => {
    await shop.control.reset();
    await fixPayments(shop);
  });

  test('every metric is there from the start, at 0', async () => {
    const [booking, payments] = [shop.booking[0]!, shop.payments[0]!];
    for (const outcome of ['charged', 'declined', 'replayed', 'conflict', 'mismatch'])
      expect(await payments.metric('stayhub_payment_requests_total', `outcome="${outcome}"`)).toBe(0);
    expect(await payments.metric('stayhub_double_charges_total')).toBe(0);
    for (const name of ['bookings_total', 'bookings_pending', 'outbox_pending'])
      expect(await booking.metric(`stayhub_${name}`)).toBe(0);
    expect(await shop.audit()).toEqual({ bookings: 0, pending: 0, charges: 0, ...CLEAN });
  });

  describe('payments', () => {
    paymentsSuite(shop);
  });
  describe('booking', () => {
    bookingSuite(shop);
  });
  describe('mail', () => {
    mailSuite(shop);
  });
  // Last, because it leaves the ledgers damaged.
  describe('the audit', () => {
    auditSuite(shop);
  });
});
