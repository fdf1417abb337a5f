import fc from 'fast-check';
import { MAX_DURATION_MS, parseDeadline } from './deadline.ts';
import { retryAfterMs } from './outcome.ts';

const header = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.double().map(String),
  fc.stringMatching(/^-?[0-9]{1,400}(\.[0-9]{0,5})?$/, { size: 'max' }),
  fc.date().map((date) => date.toUTCString()),
  fc.jsonValue({ maxDepth: 1 }),
);

test('any deadline header gives no deadline, or one that a timer can hold', () => {
  fc.assert(
    fc.property(header, (text) => (parseDeadline(text) ?? 0) <= MAX_DURATION_MS),
    { seed: 1, numRuns: 1000 },
  );
});

test('any Retry-After gives a wait of 0 or more', () => {
  fc.assert(
    fc.property(header, (text) => retryAfterMs({ response: { headers: { 'retry-after': text } } }) >= 0),
    { seed: 1, numRuns: 1000 },
  );
});
