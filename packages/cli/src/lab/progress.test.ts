import { ProgressLines } from './progress.ts';

test.each([
  [{ good: 2, degraded: 1, bad: 1 }, ' 75% good (25% fallback)'],
  [{ good: 0, degraded: 0, bad: 4 }, '  0% good'],
  [{ good: 0, degraded: 0, bad: 0 }, 'no answer'],
])('a second in which guests got %j shows as "%s"', (guests, shown) => {
  const write = jest.fn();
  const place = { arm: 'one', armIndex: 0, arms: 1, second: 1, seconds: 5, busy: 0, workers: 200 };
  new ProgressLines({ write } as unknown as NodeJS.WriteStream).show({ ...place, phase: 'healthy', guests });
  expect(write.mock.calls).toEqual([[`one          1 s healthy ${shown}, 0/200 busy\n`]]);
});
