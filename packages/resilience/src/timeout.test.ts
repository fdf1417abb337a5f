import { getEventListeners } from 'node:events';
import { CancelledError, deadlineIn, TimeoutError } from './index.ts';
import { after, answers, hangs, pass, protect, succeeds, useVirtualTime } from './testing/virtual-time.ts';

useVirtualTime();

test('returns on time when the work ignores its signal, and aborts the signal with the cause', async () => {
  const run = await protect({ timeoutMs: 300 }).one(hangs);
  await pass(299);
  expect(run.result).toBeUndefined();
  await pass(1);
  expect(run.error).toBeInstanceOf(TimeoutError);
  expect(run.error).toMatchObject({ message: 'reviews: no answer within 300 ms', call: 'reviews' });
  expect(run.attempts[0]?.signal.reason).toBe(run.error);
});

test('after one call times out, a healthy one succeeds', async () => {
  const { one } = protect({ timeoutMs: 300, circuitBreaker: {} });
  await one(hangs);
  await pass(300);
  expect((await one(({ signal }) => signal.aborted)).value).toBe(false);
});

test('a success clears its timer, and its signal never aborts', async () => {
  const caller = new AbortController();
  const run = await protect({ timeoutMs: 300 }).one(succeeds, { signal: caller.signal });
  caller.abort();
  expect([jest.getTimerCount(), run.attempts[0]?.signal.aborted]).toEqual([0, false]);
});

test('a failure that arrives after the timeout changes nothing', async () => {
  const { one, events } = protect({ timeoutMs: 300 });
  await one(after(400, () => Promise.reject(new Error('late'))));
  await pass(400);
  expect(events.filter(({ type }) => type === 'attempt-ended')).toMatchObject([{ result: 'timeout' }]);
});

test("'none' waits for as long as it takes", async () => {
  const run = await protect({ timeoutMs: 'none' }).one(after(3_600_000, succeeds), { deadline: Infinity });
  await pass(3_600_000);
  expect(run.value).toBe('ok');
});

test.each([
  [1.5, 'deadline', 2],
  [100, 'deadline', 100],
  [1000, 'timeout', 300],
])('with %d ms to the deadline, an attempt ends by %s at %d ms', async (leftMs, result, ms) => {
  const run = await protect({ timeoutMs: 300 }).one(hangs, { deadline: deadlineIn(leftMs) });
  await pass(1000);
  expect(run).toMatchObject({ result, ms, attempts: [{ limitMs: Math.min(300, leftMs) }] });
});

test('nothing is sent when the deadline is spent, or the caller has gone', async () => {
  const { one } = protect({ timeoutMs: 300 });
  const unsent = { attempts: [], error: { sent: false } };
  expect(await one(succeeds, { deadline: deadlineIn(0) })).toMatchObject({ result: 'deadline', ...unsent });
  expect(await one(succeeds, { signal: AbortSignal.abort() })).toMatchObject({
    result: 'cancelled',
    ...unsent,
  });
});

test.each([1.8e12, NaN])('refuses %d as a deadline, and says how to make one', async (deadline) => {
  const run = await protect({}).one(succeeds, { deadline, fallback: succeeds });
  expect(String(run.error)).toMatch(/^RangeError: reviews: .* Use deadlineIn\(ms\)/);
});

test("a caller's abort ends the attempt at once, and is passed on", async () => {
  const caller = new AbortController();
  const run = await protect({ timeoutMs: 300 }).one(hangs, { signal: caller.signal });
  caller.abort('left');
  await pass();
  expect(run.error).toBeInstanceOf(CancelledError);
  expect(run).toMatchObject({
    error: { cause: 'left', sent: true },
    attempts: [{ signal: { aborted: true } }],
  });
});

test('1,000 calls that share a signal put one listener on it, and leave none', async () => {
  const { signal } = new AbortController();
  await protect({ timeoutMs: 300 }).many(1000, after(10, succeeds), { signal });
  expect(getEventListeners(signal, 'abort')).toHaveLength(1);
  await pass(10);
  expect(getEventListeners(signal, 'abort')).toHaveLength(0);
});

test.each([
  ['a 504 at the end of a short deadline', 100, after(91, answers(504)), 'deadline', 'closed'],
  ['a 504 well before it', 100, after(50, answers(504)), 'server-error', 'open'],
  ['a 503 at the end of it', 100, after(91, answers(503)), 'server-error', 'open'],
  ['a 504 at the end of the whole timeout', 1000, after(271, answers(504)), 'server-error', 'open'],
])(
  '%s of %d ms is told apart, and the breaker counts only real failures',
  async (_what, leftMs, work, result, state) => {
    const { call, one } = protect({ timeoutMs: 300, circuitBreaker: { minimumCalls: 1 } });
    const run = await one(work, { deadline: deadlineIn(leftMs) });
    await pass(300);
    expect([run.result, call.breakerState]).toEqual([result, state]);
    expect(run.error).toHaveProperty('response');
  },
);
