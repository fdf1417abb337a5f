// Every figure that a lab can ask for. A lab file names one with its subject: `good hotel`, `held reviews`.

import {
  CALLS,
  type CallName,
  PAGE_NAMES,
  PAGES,
  type PageName,
  SERVER_NAMES,
  type ServerName,
} from '@stayhub/topology';
import type { Figure, Ledger, Unit, WindowName } from '../model/index.ts';
import type { Outcome, Recording, Span } from './recording.ts';

export interface Scene {
  recording: Recording;
  window: WindowName;
  span: Span;
  /** The span for one page's guests, which may end sooner. */
  spanOfPage(page: PageName): Span;
  /** The length of the span, up to the end of the traffic. */
  seconds: number;
  faultAtMs: number;
  /** Requests a second, for a server whose service time the lab fixes. */
  capacity: Partial<Record<ServerName, number>>;
}

type Reading = Pick<Figure, 'value' | 'error'>;

interface Measure {
  subject: 'page' | 'call' | 'server' | 'none';
  unit: Unit;
  /** Guests are counted by whoever sends them. Not every platform has a ledger, or servers to ask directly. */
  source: 'guests' | 'samples' | 'ledger' | 'direct';
  label(subject: string): string;
  read(scene: Scene, subject: string): Reading;
}

const NOTHING: Reading = { value: null };

export function share(part: number, whole: number): Reading {
  if (whole <= 0) return NOTHING;
  const value = part / whole;
  return { value, error: Math.sqrt(Math.max(0, value * (1 - value)) / whole) };
}

const count = (value: number): Reading => ({ value, error: Math.sqrt(value) });

/** For a figure that grows with the number of guests who happened to come. */
const varying = (value: number | null, events: number): Reading =>
  value === null ? NOTHING : { value, error: value / Math.sqrt(Math.max(1, events)) };

const pageTitle = (page: string): string => (page === 'all' ? 'All pages' : PAGES[page as PageName].title);

function guests(outcome: Outcome, what: string): Measure {
  return {
    subject: 'page',
    unit: 'share',
    source: 'guests',
    label: (page) => `${pageTitle(page)}: ${what}`,
    read(scene, subject) {
      const pages = PAGE_NAMES.filter((page) => subject === 'all' || subject === page);
      const sum = (column: string): number =>
        pages.reduce(
          (all, page) => all + scene.recording.sum(`page ${page} ${column}`, scene.spanOfPage(page)),
          0,
        );
      return share(sum(outcome), sum('guests'));
    },
  };
}

/** `read` gets the sum of any of the subject's columns. With no sample of the subject there is no figure. */
function sampled(
  subject: 'call' | 'server',
  unit: Unit,
  label: Measure['label'],
  read: (sum: (column: string) => number, scene: Scene, name: string) => Reading,
): Measure {
  return {
    subject,
    unit,
    source: 'samples',
    label,
    read(scene, name) {
      const sum = (column: string): number => scene.recording.sum(`${subject} ${name} ${column}`, scene.span);
      return sum('samples') > 0 ? read(sum, scene, name) : NOTHING;
    },
  };
}

/** The ledger covers the arm from its start: up to the fix in the `fault` window, and otherwise to the end. */
function stored(unit: Unit, label: string, read: (ledger: Ledger, recording: Recording) => Reading): Measure {
  return {
    subject: 'none',
    unit,
    source: 'ledger',
    label: () => label,
    read({ recording, window }) {
      const ledger = recording.ledgers[window === 'fault' ? 'fault' : 'end'];
      return ledger ? read(ledger, recording) : NOTHING;
    },
  };
}

function changesOf({ recording, span: [from, to] }: Scene, call: string): Recording['breakers'] {
  return recording.breakers.filter(
    (each) => each.call === call && each.atMs >= from * 1000 && each.atMs < to * 1000,
  );
}

const checkouts = (recording: Recording, column: string): number =>
  recording.sum(`gateway checkout ${column}`, [0, Infinity]);

export const MEASURES: Record<string, Measure> = {
  good: guests('good', 'good'),
  degraded: guests('degraded', 'good, on a fallback'),
  refused: guests('refused', 'refused within its budget'),
  stars: {
    ...guests('stars', ''),
    subject: 'none',
    label: () => 'Hotel page: good, with live stars',
    read: (scene) => guests('stars', '').read(scene, 'hotel'),
  },

  held: sampled(
    'call',
    'workers',
    (call) => `Workers held by ${call}, on average`,
    (sum) => varying(sum('inFlight') / sum('samples'), sum('ended')),
  ),
  'most-held': sampled(
    'call',
    'workers',
    (call) => `Workers held by ${call}, at most`,
    (_, { recording, span }, call) => count(recording.peak(`call ${call} peakInFlight`, span)),
  ),
  succeeded: sampled(
    'call',
    'share',
    (call) => `Calls to ${call} that succeeded`,
    (sum) => share(sum('succeeded'), sum('ended')),
  ),
  attempts: sampled(
    'call',
    'per-second',
    (call) => `Calls sent to ${CALLS[call as CallName].to}, retries included`,
    (sum, { seconds }) => varying(sum('attempts') / seconds, sum('attempts') - sum('retries')),
  ),
  'per-guest': sampled(
    'call',
    'ratio',
    (call) => `Calls to ${CALLS[call as CallName].to} for each guest request`,
    (_, { recording, span }, call) => ({
      value: recording.ratio(`call ${call} attempts`, 'gateway all requests', span),
    }),
  ),
  'opens-after': sampled(
    'call',
    'ms',
    (call) => `Time until the ${call} breaker opens`,
    (_, scene, call) => {
      const opened = changesOf(scene, call).find(({ state }) => state === 'open');
      // A breaker that opened before the fault was not answering it.
      if (!opened || opened.atMs < scene.faultAtMs) return NOTHING;
      const span: Span = [scene.faultAtMs / 1000, Math.ceil(opened.atMs / 1000)];
      return varying(opened.atMs - scene.faultAtMs, scene.recording.sum(`call ${call} ended`, span));
    },
  ),
  'open-for': sampled(
    'call',
    'ms',
    (call) => `Time that the ${call} breaker stays open`,
    (_, scene, call) => {
      const changes = changesOf(scene, call);
      const spells = changes.flatMap(({ state, atMs }, index) => {
        const next = changes[index + 1];
        return state === 'open' && next ? [next.atMs - atMs] : [];
      });
      return spells.length > 0 ? { value: spells.reduce((sum, ms) => sum + ms) / spells.length } : NOTHING;
    },
  ),
  states: sampled(
    'call',
    'states',
    (call) => `States of the ${call} breaker`,
    (_, scene, call) => ({
      value:
        changesOf(scene, call)
          .map(({ state }) => state)
          .join(', ') || 'unchanged',
    }),
  ),

  busy: sampled(
    'server',
    'workers',
    (server) => `Busy workers in ${server}, on average`,
    (sum) => varying(sum('busy') / sum('samples'), sum('ended')),
  ),
  queued: sampled(
    'server',
    'workers',
    (server) => `Requests queued in ${server}, on average`,
    (sum) => varying(sum('queued') / sum('samples'), sum('queued') / sum('samples')),
  ),
  useful: sampled(
    'server',
    'share',
    (server) => `Useful answers, of what ${server} can serve`,
    (sum, { capacity, seconds }, server) =>
      share(sum('served'), (capacity[server as ServerName] ?? 0) * seconds),
  ),
  shed: sampled(
    'server',
    'share',
    (server) => `Of the rest, refused at once by ${server}`,
    (sum) => share(sum('shed'), sum('ended') - sum('served')),
  ),
  'retry-after': {
    subject: 'server',
    unit: 'share',
    source: 'direct',
    label: (server) => `Refusals by ${server} that carry Retry-After`,
    read: ({ recording, span }, server) =>
      share(
        recording.sum(`direct ${server} retryAfter`, span),
        recording.sum(`direct ${server} refused`, span),
      ),
  },
  wasted: {
    subject: 'none',
    unit: 'count',
    source: 'samples',
    label: () => 'Wasted work: requests finished for nobody',
    read({ recording, span }) {
      const sum = (column: string): number =>
        SERVER_NAMES.reduce((all, server) => all + recording.sum(`server ${server} ${column}`, span), 0);
      return sum('samples') > 0 ? count(sum('wasted')) : NOTHING;
    },
  },

  'charged-twice': stored('count', 'Guests charged twice', ({ doubleCharged, charges }) =>
    charges > 0 ? count(doubleCharged) : NOTHING,
  ),
  'charged-untold': stored(
    'count',
    'Charges beyond the checkouts that went through',
    ({ charges }, recording) =>
      checkouts(recording, 'requests') > 0
        ? count(Math.max(0, charges - checkouts(recording, 'good')))
        : NOTHING,
  ),
  confirmed: stored('share', 'Checkouts that ended confirmed', ({ confirmed }, recording) =>
    share(confirmed, checkouts(recording, 'requests')),
  ),
  'mail-pending': stored('count', 'Confirmations waiting to be mailed', ({ mailPending }) =>
    count(mailPending),
  ),
  'mailed-once': stored('share', 'Confirmations delivered exactly once', (ledger) =>
    share(ledger.mailDelivered - ledger.mailDeliveredTwice, ledger.confirmed),
  ),
};

export function measureNamed(name: string): Measure {
  const measure = MEASURES[name];
  if (!measure) throw new Error(`There is no measure called ${name}.`);
  return measure;
}
