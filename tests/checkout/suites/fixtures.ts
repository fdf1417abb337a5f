import { randomUUID } from 'node:crypto';
import { hotelById } from '@stayhub/topology';
import { eventually } from '../../support/platform.ts';
import { inDays, type Shop } from '../shop.ts';

export const HOTEL = hotelById(3)!;
export const times = <T>(count: number, make: (index: number) => T) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));
export const withStatus = (answers: { status: number }[], status: number) =>
  answers.filter((each) => each.status === status).length;
export const payment = (changes = {}) => ({
  reference: randomUUID(),
  amountCents: 12_300,
  currency: 'EUR',
  ...changes,
});

let day = 10;
/** Nights that no other test books. */
export const newStay = (nights = 2) => ({ hotelId: HOTEL.id, checkIn: inDays((day += 5)), nights });

/** Healthy, and without the simulated 300 ms. */
export const fixPayments = (shop: Shop) =>
  shop.control.injectFault('payments', { kind: 'slow', latency: '1ms' });

/** A crowd can outwait the database's pool on a slow machine. Its 5xx means "ask again with the same key". */
export const untilAnswered = <T extends { status: number }>(send: () => Promise<T>) =>
  eventually(async () => {
    const answer = await send();
    return answer.status < 500 ? answer : undefined;
  });
