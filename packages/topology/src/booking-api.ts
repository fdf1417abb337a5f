// What the services say to each other about a booking: at checkout, and to payments and mail.

import type { Currency } from './catalogue.ts';
import type { Quote } from './service-api.ts';

/** The demo never asks for a card number. A guest picks one of these. */
export const TEST_CARDS = ['approved', 'declined'] as const;
export type TestCard = (typeof TEST_CARDS)[number];

/** How far ahead a stay may begin. */
export const MAX_DAYS_AHEAD = 3650;

/** The most that payments charges at once. */
export const MAX_AMOUNT_CENTS = 99_999_999;

export interface Stay {
  hotelId: number;
  /** YYYY-MM-DD */
  checkIn: string;
  nights: number;
}

export interface Booking extends Stay {
  /** Derived from the idempotency key. */
  id: string;
  /** `pending` means that the payment's outcome is not known yet. The room is held meanwhile. */
  status: 'pending' | 'confirmed' | 'declined';
  guestName: string;
  email: string;
  amountCents: number;
  currency: Currency;
  card: TestCard;
  /** An ISO time. */
  createdAt: string;
  /** The confirmation mail. `none` until the booking is confirmed. */
  mail: 'none' | 'pending' | 'sent';
}

/**
 * `GET /availability?hotelId=&checkIn=&nights=`, and at checkout `&bookingId=` too.
 * If that booking exists, it comes back alone, and neither rooms nor price are looked at.
 */
export type Availability = { booking: Booking } | { booking?: undefined; roomsLeft: number; quote: Quote };

/** The body of `POST /bookings`, which needs an `Idempotency-Key`. `GET /bookings/:id` reads the booking back. */
export interface BookingRequest extends Stay {
  guestName: string;
  email: string;
  card: TestCard;
  /** The total that the guest was shown, in the hotel's currency. A fresh quote must match it. */
  quotedCents: number;
  /** What to charge: that total, in the currency in which it was shown. */
  amountCents: number;
  currency: Currency;
}

/**
 * Whether a request that reuses a booking's key is a repeat of it. If not, the answer is 422.
 * The price is left out: it is not the guest's choice, and an exchange rate may move between two tries.
 */
export function isSameBooking(
  booking: Booking,
  request: Stay & Pick<Booking, 'guestName' | 'email' | 'card'>,
): boolean {
  const details = ['hotelId', 'checkIn', 'nights', 'guestName', 'email', 'card'] as const;
  return details.every((name) => booking[name] === request[name]);
}

/**
 * `POST /bookings` answers with a `Booking`: 201 confirmed, 202 pending, 402 declined. Or it answers with this,
 * and then the request has charged nothing and holds no room. Any other failure leaves the outcome unknown.
 */
export type BookingRefusal =
  /** 409 */
  | { refused: 'sold-out' }
  /** 409 */
  | { refused: 'price-changed'; quote: Quote }
  /** 422: the key belongs to a booking with other details. */
  | { refused: 'key-reused' }
  /** 503: no quote could be had, or the payment provably was never sent. The same key may be tried again. */
  | { refused: 'unavailable' };

/** payments: the body of `POST /payments`. It answers 201 with a `Charge`, or 402 if the card is declined. */
export interface PaymentRequest {
  reference: string;
  amountCents: number;
  currency: Currency;
  /** `approved` unless given. */
  card: TestCard;
}

/** payments: `GET /payments?reference=` answers `{charges: Charge[]}`, oldest first. */
export interface Charge extends Omit<PaymentRequest, 'card'> {
  id: string;
  /** An ISO time. */
  createdAt: string;
}

/** mail: the body of `POST /messages`, which takes an `Idempotency-Key`. */
export interface MailMessage {
  /** What the mail is about: a booking's id. */
  reference: string;
  /** When that booking was made, as an ISO time. */
  date: string;
  to: string;
  subject: string;
  text: string;
}
