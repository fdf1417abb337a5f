import { setTimeout as sleep } from 'node:timers/promises';

/** Each gauge's lowest reading leaves out garbage not yet collected, and requests in flight. A leak raises it. */
export async function lowestDuring(period: Promise<void>, read: () => Promise<number[]>) {
  const ended = period.then(() => true);
  let low = await read();
  while (!(await Promise.race([ended, sleep(1000)]))) {
    low = (await read()).map((value, index) => Math.min(value, low[index]!));
  }
  return low;
}
