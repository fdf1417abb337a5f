// What the rows that need a running platform share.

import { arrivals, type Lab, sendWhenDue, Site } from '@stayhub/labs';
import { isGood } from '@stayhub/topology';
import { startPlatform, type TestPlatform } from '../../tests/support/platform.ts';

export async function withPlatform<T>(use: (platform: TestPlatform) => Promise<T>): Promise<T> {
  const platform = await startPlatform();
  try {
    return await use(platform);
  } finally {
    await platform.stop();
  }
}

export interface Tally {
  sent: number;
  /** A 2xx within the page's budget, counted from when the guest was due. */
  good: number;
  /** Good, and with no fallback. */
  whole: number;
}

/** Sends guests at their own pace, whatever the site does, for `ms` or until the signal aborts. */
export async function sendGuests(
  siteUrl: string,
  traffic: Lab['traffic'],
  ms: number,
  signal?: AbortSignal,
): Promise<Tally> {
  const site = new Site(siteUrl);
  const startedAt = performance.now();
  const elapsedMs = (): number => performance.now() - startedAt;
  const tally = { sent: 0, good: 0, whole: 0 };
  const visits: Promise<void>[] = [];
  await sendWhenDue(
    arrivals(traffic, 1, ms),
    elapsedMs,
    ({ guest, dueMs }) => {
      tally.sent++;
      const visit = site.visit(guest).then(({ status, degraded }) => {
        if (!isGood(guest.page, status, elapsedMs() - dueMs)) return;
        tally.good++;
        if (degraded.length === 0) tally.whole++;
      });
      visits.push(visit);
    },
    signal,
  );
  await Promise.all(visits);
  await site.close();
  return tally;
}

/** Keeps the traffic flowing for as long as `measure` takes. */
export async function duringTraffic<T>(
  siteUrl: string,
  traffic: Lab['traffic'],
  measure: () => Promise<T>,
): Promise<[T, Tally]> {
  const done = new AbortController();
  const sending = sendGuests(siteUrl, traffic, Infinity, done.signal);
  return [await measure().finally(() => done.abort()), await sending];
}

/** Runs a command, and throws unless it succeeds. */
export async function command(platform: TestPlatform, args: string[]): Promise<void> {
  const { code, stderr } = await platform.stayhub(...args);
  if (code !== 0) throw new Error(`stayhub ${args.join(' ')} exited with ${code}: ${stderr}`);
}

export function goodShare({ good, sent }: Tally): string {
  return `${Math.round((100 * good) / sent)}% of pages good`;
}
