import { type PageName, PAGES } from '@stayhub/topology';
import { type FigureRef, lengthInSeconds, type Timeline, type WindowName } from '../model/lab.ts';
import type { Span } from './recording.ts';

/** A fault takes this long to fill a pool, and a guest who comes this close to the fix may outlast it. */
const CHANGEOVER_SECONDS = 3;

/** How long after the fix pending bookings and mail may take. */
export const SETTLE_SECONDS = 45;

export function spanOf(window: WindowName, timeline: Timeline): Span {
  const { healthy, fault, after } = timeline;
  const end = lengthInSeconds(timeline);
  const spans: Record<WindowName, Span> = {
    healthy: [0, healthy - 1],
    fault: [healthy + CHANGEOVER_SECONDS, healthy + fault - CHANGEOVER_SECONDS],
    after: [end - Math.floor(after / 2), end],
    end: [end - Math.min(after, CHANGEOVER_SECONDS), end],
    // The platform reports on the last guests after the last second.
    run: [0, Infinity],
  };
  return spans[window];
}

/** A checkout may take 5 s, so one that starts just before the fix can be saved by it. Its window ends sooner. */
export function spanOfFigure({ window, subject }: FigureRef, timeline: Timeline): Span {
  const [from, to] = spanOf(window, timeline);
  if (window !== 'fault' || !(subject in PAGES)) return [from, to];
  const budget = Math.ceil(PAGES[subject as PageName].budgetMs / 1000);
  return [from, Math.min(to, timeline.healthy + timeline.fault - budget)];
}

export function windowTitle(window: WindowName, timeline: Timeline, hasFault: boolean): string {
  if (window === 'run') return 'Over the whole run';
  const titles = {
    healthy: 'Before the fault',
    fault: 'During the fault',
    after: 'After the fix',
    end: 'At the end',
  };
  const [from, to] = spanOf(window, timeline);
  return `${hasFault ? titles[window] : 'Under steady load'} (${from}–${to} s)`;
}
