import { MAX_DURATION_MS } from './deadline.ts';
import { between, block, checked, flag, oneOf, or, whole, withDefaults } from './settings.ts';

export const JITTERS = ['full', 'equal', 'decorrelated', 'none'] as const;
export type Jitter = (typeof JITTERS)[number];

/** A kind of failure, one HTTP status, or a class of them. `error` is anything else that the work throws. */
export const RETRY_KINDS = ['timeout', 'connection-error', 'error', '4xx', '5xx'] as const;
export type RetryCondition = (typeof RETRY_KINDS)[number] | number;

export interface RetryPolicy {
  /** Counts the first call, so 2 means one retry. */
  maxAttempts: number;
  baseDelayMs: number;
  maxDelayMs: number;
  jitter: Jitter;
  /** Retries as a share of the last 10 s of calls: 0.1 is 10%. */
  budget: number | 'none';
  retryOn: readonly RetryCondition[];
  /** Also retry writes that are not idempotent. This is how people get charged twice. */
  unsafe: boolean;
}

export interface BreakerPolicy {
  /** How many of the latest attempts are judged. */
  window: number;
  minimumCalls: number;
  /** 0.5 is 50%. */
  failureRate: number;
  openDurationMs: number;
  probes: number;
}

export interface BulkheadPolicy {
  maxConcurrent: number;
}

/** A pattern that is left out is off. A field left out of a pattern takes its default. */
export interface CallPolicy {
  /** For one attempt. Waiting forever has to be spelled `'none'`. */
  timeoutMs: number | 'none';
  retry?: Partial<RetryPolicy> | undefined;
  circuitBreaker?: Partial<BreakerPolicy> | undefined;
  bulkhead?: Partial<BulkheadPolicy> | undefined;
}

export interface FullCallPolicy extends CallPolicy {
  retry?: RetryPolicy | undefined;
  circuitBreaker?: BreakerPolicy | undefined;
  bulkhead?: BulkheadPolicy | undefined;
}

export interface AdmissionPolicy {
  workers: number;
  /** How many requests may wait for a worker. Even `'unbounded'` stops at `QUEUE_CEILING`. */
  queue: number | 'unbounded';
  /** A queued request whose caller has hung up leaves the queue. */
  dropAbandoned: boolean;
  /** Honour and forward deadlines and priority, and cancel work that nobody waits for. */
  deadlines: boolean;
  /** Requests a second from one client. Off when left out. */
  rateLimit?: number | undefined;
}

export const DEFAULT_RETRY: RetryPolicy = {
  maxAttempts: 2,
  baseDelayMs: 100,
  maxDelayMs: 2000,
  jitter: 'full',
  budget: 0.1,
  retryOn: ['timeout', 'connection-error', 502, 503, 504],
  unsafe: false,
};
export const DEFAULT_BREAKER: BreakerPolicy = {
  window: 100,
  minimumCalls: 20,
  failureRate: 0.5,
  openDurationMs: 30_000,
  probes: 5,
};
export const DEFAULT_BULKHEAD: BulkheadPolicy = { maxConcurrent: 40 };

/** Fills in the defaults, and throws on a setting that makes no sense. */
export function completeCallPolicy(call: string, policy: CallPolicy): FullCallPolicy {
  const { timeoutMs, retry, circuitBreaker, bulkhead } = checked(call, policy, {
    timeoutMs: or(between(1, MAX_DURATION_MS), 'none'),
    retry: or(block, undefined),
    circuitBreaker: or(block, undefined),
    bulkhead: or(block, undefined),
  });
  return {
    timeoutMs,
    retry:
      retry &&
      checked(`${call}.retry`, withDefaults(DEFAULT_RETRY, retry), {
        maxAttempts: whole(1),
        baseDelayMs: between(0, MAX_DURATION_MS),
        maxDelayMs: between(0, MAX_DURATION_MS),
        jitter: oneOf(JITTERS),
        budget: or(between(0, 100), 'none'),
        retryOn: {
          expected: `a list of HTTP statuses and ${RETRY_KINDS.join(', ')}`,
          holds: (list) =>
            Array.isArray(list) &&
            list.every((on) => between(400, 599).holds(on) || oneOf(RETRY_KINDS).holds(on)),
        },
        unsafe: flag,
      }),
    circuitBreaker:
      circuitBreaker &&
      checked(`${call}.circuitBreaker`, withDefaults(DEFAULT_BREAKER, circuitBreaker), {
        window: whole(1),
        minimumCalls: whole(1),
        failureRate: between(0.001, 1),
        openDurationMs: between(1, MAX_DURATION_MS),
        probes: whole(1),
      }),
    bulkhead:
      bulkhead &&
      checked(`${call}.bulkhead`, withDefaults(DEFAULT_BULKHEAD, bulkhead), { maxConcurrent: whole(1) }),
  };
}

export type AdmissionSettings = Pick<AdmissionPolicy, 'workers' | 'queue'> & Partial<AdmissionPolicy>;

export function completeAdmissionPolicy(server: string, settings: AdmissionSettings): AdmissionPolicy {
  const { workers, queue } = settings;
  const defaults: AdmissionPolicy = { workers, queue, dropAbandoned: true, deadlines: true };
  return checked(server, withDefaults(defaults, settings), {
    workers: whole(1),
    queue: or(whole(0), 'unbounded'),
    dropAbandoned: flag,
    deadlines: flag,
    rateLimit: or(between(0.001, 1e6), undefined),
  });
}
