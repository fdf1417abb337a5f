import { createHash } from 'node:crypto';
import { InputError } from '@stayhub/topology';

export const IDEMPOTENCY_KEY_HEADER = 'Idempotency-Key';
/** Set to `true` on an answer that was stored for an earlier request with the same key. */
export const REPLAYED_HEADER = 'Idempotent-Replayed';
const MAX_KEY_LENGTH = 255;

const QUOTED = /^"((?:[^"\\]|\\["\\])*)"$/;
const PRINTABLE = /^[ -~]+$/;

/**
 * Reads a key in either spelling: `"abc"`, as the IETF draft has it, or `abc`, as Stripe does.
 * With no header it returns undefined. A key that cannot be used throws an `InputError`.
 * To send the result on, pass it through `formatIdempotencyKey`.
 */
export function parseIdempotencyKey(header: string | undefined): string | undefined {
  if (header === undefined) return undefined;
  const text = header.trim();
  const key = text.startsWith('"') ? QUOTED.exec(text)?.[1]?.replace(/\\(.)/g, '$1') : text;
  if (key === undefined || key.length > MAX_KEY_LENGTH || !PRINTABLE.test(key)) {
    throw new InputError(
      `${IDEMPOTENCY_KEY_HEADER} must be 1 to ${MAX_KEY_LENGTH} printable ASCII characters, quoted or not. A UUID is a good key.`,
    );
  }
  return key;
}

/** The header for a key. Quoting keeps a key that begins with a quote or a space the same at every hop. */
export function formatIdempotencyKey(key: string): string {
  return `"${key.replace(/["\\]/g, '\\$&')}"`;
}

/** The same key always names the same booking, so anyone who holds the key can find it without an answer. */
export function bookingIdFor(key: string): string {
  return createHash('sha256').update(`booking:${key}`).digest('hex').slice(0, 24);
}
