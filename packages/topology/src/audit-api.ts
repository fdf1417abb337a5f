// What the audit reads from the ledgers, and what it answers.

import type { Booking } from './booking-api.ts';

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
