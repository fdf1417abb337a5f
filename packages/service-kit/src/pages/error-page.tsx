import type { Request, Response } from 'express';
import type { VNode } from 'preact';
import { ConnectionError } from '@stayhub/resilience';
import { InputError, pageAt } from '@stayhub/topology';
import { publicMessage } from '../server-app.ts';
import { visitOf } from '../visit.ts';
import { Message, Resubmit } from './message.tsx';
import { type Answer, respond } from './respond.tsx';

interface Failure {
  status: number;
  message: string;
  requestId: string;
}

const UNKNOWN_OUTCOME =
  'We do not know yet whether this booking went through. Send the same request again, with the same ' +
  'key and fields: it makes at most one booking and one charge.';

/** Answers any failure, whose status is already set. `form` holds the fields that the request posted. */
export function sendError(
  request: Request,
  response: Response,
  error: unknown,
  form: Record<string, unknown> = {},
): void {
  const status = response.statusCode;
  const failure = { status, message: guestMessage(status, error), requestId: visitOf(response).requestId };
  const page = pageAt(request.path);

  if (status < 500 && status !== 429) return respond(response, badRequest(failure, error));
  if (page === 'checkout' && request.method === 'POST') {
    const idempotencyKey = request.get('idempotency-key') ?? form['idempotencyKey'];
    return respond(response, unknownOutcome(failure, { ...form, idempotencyKey }));
  }
  respond(response, page === 'confirmation' ? bookingOutOfReach(failure) : outage(failure));
}

/** The system's own words for a failed connection name the address behind the gateway, so only their code is shown. */
function guestMessage(status: number, error: unknown): string {
  if (!(error instanceof ConnectionError)) return publicMessage(status, error);
  const { code } = error.cause as NodeJS.ErrnoException;
  return `${error.call}: the connection failed${code ? ` (${code})` : ''}`;
}

function badRequest({ status, message }: Failure, error: unknown): Answer {
  const title = status === 404 ? 'We can’t find that page' : 'We couldn’t use that request';
  return {
    title,
    json: { error: message, problems: error instanceof InputError ? error.problems : undefined },
    page: (
      <Message icon={status === 404 ? 'lost' : 'problem'} heading={title}>
        {message.split('\n').map((line) => (
          <p>{line}</p>
        ))}
        <a class="button" href="/search">
          Browse hotels
        </a>
      </Message>
    ),
  };
}

function outage(failure: Failure): Answer {
  const title = failure.status === 504 ? 'This is taking too long' : 'We can’t show this page right now';
  return {
    title,
    json: { error: failure.message, requestId: failure.requestId },
    page: (
      <Message icon="problem" heading={title}>
        <p>The trouble is on our side, not yours. Please try again in a moment.</p>
        {/* An empty address is this page's own. */}
        <a class="button" href="">
          Try again
        </a>
        <Cause {...failure} />
      </Message>
    ),
  };
}

/** This request, or an earlier one with its key, may have been charged. So it is never called a failure. */
function unknownOutcome(failure: Failure, fields: Record<string, unknown>): Answer {
  const title = 'We don’t know yet if your booking went through';
  const { message: cause, requestId } = failure;
  return {
    title,
    json: { error: UNKNOWN_OUTCOME, status: 'unknown', cause, requestId },
    page: (
      <Message icon="waiting" heading={title}>
        <p>
          Please don’t start a new one. Send this one again: if it went through, you will see its
          confirmation, and you will not be charged twice.
        </p>
        <Resubmit fields={fields} />
        <Cause {...failure} />
      </Message>
    ),
  };
}

/** A guest who is watching a pending booking lands here, so the page goes on updating. */
function bookingOutOfReach(failure: Failure): Answer {
  const title = 'We can’t look up your booking right now';
  return {
    title,
    json: { error: failure.message, requestId: failure.requestId },
    refresh: { seconds: 5 },
    page: (
      <Message icon="waiting" heading={title}>
        <p>
          This does not affect the booking itself, so please don’t book again. This page updates by itself.
        </p>
        <Cause {...failure} />
      </Message>
    ),
  };
}

/** A real shop would keep this to its logs. Here the guests are engineers. */
function Cause({ status, message, requestId }: Failure): VNode {
  return (
    <p class="cause">
      <b>{status}</b> {message}
      <br />
      request {requestId}
    </p>
  );
}
