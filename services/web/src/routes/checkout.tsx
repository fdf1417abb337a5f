import type { Request, RequestHandler } from 'express';
import { requireHotel, visitOf } from '@stayhub/service-kit';
import { bookingIdFor, IDEMPOTENCY_KEY_HEADER, parseIdempotencyKey } from '@stayhub/service-kit/idempotency';
import { type Answer, respond, wantsJson } from '@stayhub/service-kit/pages';
import { hotelById, InputError } from '@stayhub/topology';
import { type Outcome, placeOrder } from '../checkout/place-order.ts';
import { keepSentForm } from '../checkout/sent-form.ts';
import type { BookingClient } from '../clients/booking.ts';
import type { CurrencyClient } from '../clients/currency.ts';
import { checkoutInput, problemsIn, typedFields } from '../input.ts';
import type { BookingFormProps } from '../views/booking-form.tsx';
import { KeyReused } from '../views/booking.tsx';
import { formAnswer, formWithProblems } from './book.tsx';
import { bookingAnswer, unknownAnswer } from './confirmation.tsx';

const STATUS_OF_BOOKING = { confirmed: 201, pending: 202, declined: 402 } as const;

/** The gateway retries a checkout, which is safe only because one with no key is refused here. */
function keyOf(request: Request): { key: string; asSent: string } {
  const asSent: unknown = request.get(IDEMPOTENCY_KEY_HEADER) ?? request.body?.idempotencyKey;
  if (typeof asSent === 'string') {
    const key = parseIdempotencyKey(asSent);
    if (key) return { key, asSent };
  }
  throw new InputError(
    'A checkout needs a key, so that repeating it cannot book twice. Send an Idempotency-Key header, such as a UUID.',
  );
}

export function checkout(booking: BookingClient, currency: CurrencyClient): RequestHandler {
  return async (request, response) => {
    const { key, asSent } = keyOf(request);
    const id = bookingIdFor(key);
    // A form that comes back keeps its key, in case an earlier copy of this request is still on its way.
    const typed: Record<string, string> = { ...typedFields(request.body), idempotencyKey: asSent };

    const input = checkoutInput.safeParse({ ...request.body });
    if (!input.success) {
      const hotel = hotelById(typed['hotelId']);
      if (!hotel) throw new InputError(problemsIn(input.error));
      return respond(response, formWithProblems({ hotel, typed }, problemsIn(input.error)));
    }
    const order = input.data;
    const hotel = requireHotel(order.hotelId);

    const outcome = await placeOrder({ booking, currency }, visitOf(response), order, key);
    const answer = answerTo(outcome, id, { hotel, typed, stay: order });
    if (answer.status === 201 || answer.status === 202) response.location(`/bookings/${id}`);
    if (wantsJson(request)) return respond(response, answer);

    if (answer.status === 202) keepSentForm(response, id, order, asSent);
    // A browser moves on to the booking's own address, which it can reload and bookmark.
    respond(response, answer.status === 201 ? { ...answer, status: 303 } : answer);
  };
}

function answerTo(outcome: Outcome, id: string, form: BookingFormProps): Answer {
  switch (outcome.kind) {
    case 'booking':
      return bookingAnswer(STATUS_OF_BOOKING[outcome.booking.status], outcome.booking);
    case 'unknown':
      return unknownAnswer(id);
    case 'bad-date':
      return formWithProblems(form, [outcome.problem]);
    case 'sold-out': {
      const error = 'The hotel has no room left for these dates. Choose others.';
      return formAnswer(409, { error, refused: outcome.kind }, { ...form, roomsLeft: 0 });
    }
    case 'price-changed': {
      const { total } = outcome;
      const error =
        'The total is not the one that was shown. To accept it, send it as shownCents, with the same key.';
      return formAnswer(
        409,
        { error, refused: outcome.kind, ...total },
        { ...form, total, priceChanged: true },
      );
    }
    case 'key-reused': {
      const error = 'This key belongs to a booking with other details. Use a new key for a new booking.';
      const page = <KeyReused id={id} hotel={form.hotel} stay={form.stay} />;
      return { status: 422, json: { error, refused: outcome.kind, id }, title: 'Already sent', page };
    }
  }
}
