// What the services say to each other about a booking: at checkout, to payments and mail, and to the audit.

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

/** `GET /api/audit`: the bookings, compared with the payments ledger. The last four must be 0. */
export interface Audit {
  bookings: number;
  pending: number;
  charges: number;
  doubleCharged: number;
  chargedWithoutBooking: number;
  confirmedWithoutCharge: number;
  overbooked: number;
}

/** `GET /api/mail`: the confirmation mails of the bookings made since a time, compared with the provider's log. */
export interface MailAudit {
  /** Confirmed bookings. Each is owed one mail. */
  confirmed: number;
  /** Mails still in the outbox. */
  pending: number;
  /** Bookings whose mail the provider has delivered. It remembers only since it last started. */
  delivered: number;
  /** Must be 0. */
  deliveredTwice: number;
}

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

/** The faults that an audit counts, as a person would say them. */
export const AUDIT_FAULTS = {
  doubleCharged: 'charged more than once',
  chargedWithoutBooking: 'charged without a booking',
  confirmedWithoutCharge: 'confirmed without a charge',
  overbooked: 'hotel nights oversold',
} as const satisfies Partial<Record<keyof Audit, string>>;

/** A place in a ledger, which is ordered by time and then id. An empty id is the start of that millisecond. */
export interface LedgerCursor {
  ms: number;
  id: string;
}

/** On the admin listeners: `GET /ledger/bookings` and `/ledger/charges`, with a cursor as the query. */
export interface LedgerPage<Entry> {
  entries: Entry[];
  /** Null on the last page. */
  next: LedgerCursor | null;
}

/** An entry of `/ledger/bookings`. Days count from 1970. An entry of `/ledger/charges` is a charge's reference. */
export type BookingEntry = [
  id: string,
  status: Booking['status'],
  hotelId: number,
  firstDay: number,
  nights: number,
];

/** How many things one `POST /ledger/…` may ask about. */
export const LEDGER_BATCH = 200;
