// Without a timeout, a slow dependency holds its caller for as long as it likes:
// 150 calls a second that take 8 s each hold 1,200 workers.

import { onAbort } from './abort.ts';
import { remainingMs, spendableMs } from './deadline.ts';
import { type CallError, CancelledError, DeadlineExceededError, TimeoutError } from './errors.ts';
import type { Attempt, Execution, Step } from './execution.ts';
import { failure, type Outcome, statusOf } from './outcome.ts';

/** One controller for each attempt. Node builds its signal, the costly part, only if the work reads it. */
class AbortableAttempt implements Attempt {
  readonly controller = new AbortController();
  readonly number: number;
  readonly limitMs: number;

  constructor(number: number, limitMs: number) {
    this.number = number;
    this.limitMs = limitMs;
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }
}

/**
 * A callee keeps the end of its time back, so its 504 for our spent deadline comes just before our own timer.
 * That says no more about its health than the timer would.
 */
function ranOutDownstream(error: unknown, deadline: number | undefined, limitMs: number): boolean {
  return statusOf(error) === 504 && remainingMs(deadline) <= limitMs - spendableMs(limitMs);
}

/** The innermost step: makes one attempt, and returns on time even if the work ignores its signal. */
export function timeout(setting: number | 'none'): Step {
  const timeoutMs = setting === 'none' ? Infinity : setting;

  return <T>(execution: Execution<T>) => {
    const { call, signal, emit } = execution;
    if (signal?.aborted) return failure(new CancelledError(call, false, signal.reason));
    const limitMs = Math.min(timeoutMs, remainingMs(execution.deadline));
    if (limitMs <= 0) return failure(new DeadlineExceededError(call, false));

    const attempt = new AbortableAttempt(++execution.attempts, limitMs);
    const startedAt = emit ? performance.now() : 0;
    emit?.({ type: 'attempt-started', call, attempt: attempt.number });

    return new Promise<Outcome<T>>((resolve) => {
      let finished = false;
      const finish = (outcome: Outcome<T>): void => {
        if (finished) return;
        finished = true;
        clearTimeout(timer);
        stopWatching?.();
        resolve(outcome);
        const { result } = outcome;
        emit?.({
          type: 'attempt-ended',
          call,
          attempt: attempt.number,
          result,
          ms: performance.now() - startedAt,
        });
      };
      const giveUp = (error: CallError): void => {
        finish(failure(error));
        attempt.controller.abort(error);
      };
      const expire = (): void =>
        giveUp(
          limitMs < timeoutMs ? new DeadlineExceededError(call, true) : new TimeoutError(call, timeoutMs),
        );

      const timer = limitMs === Infinity ? undefined : setTimeout(expire, Math.ceil(limitMs));
      const stopWatching =
        signal && onAbort(signal, () => giveUp(new CancelledError(call, true, signal.reason)));
      try {
        Promise.resolve(execution.work(attempt)).then(
          (value) => finish({ result: 'success', value }),
          (error: unknown) =>
            finish(
              limitMs < timeoutMs && ranOutDownstream(error, execution.deadline, limitMs)
                ? { result: 'deadline', error }
                : failure(error),
            ),
        );
      } catch (error) {
        finish(failure(error));
      }
    });
  };
}
