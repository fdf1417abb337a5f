// Each figure of a lab as k6 metrics. Virtual users share nothing else, and thresholds and the summary see only these.

import { Counter, Gauge, Rate } from 'k6/metrics';
import {
  type Figure,
  type FigureRef,
  figuresOf,
  judged,
  measureNamed,
  type Outcome,
  type PageName,
  type Plan,
  type PlanArm,
  readFigure,
  Recording,
  share,
  spanOfFigure,
} from '../plans/kit.js';
import { type SummaryData, valueOf } from './summary.ts';

/** Counts the guests who were due from one second up to another. */
interface Tally {
  from: number;
  to: number;
  add(outcomes: Record<Outcome, boolean>): void;
}

interface FigureMetric {
  thresholds: Record<string, string[]>;
  /** Worked out once for each page: k6 interprets its scripts, so whatever runs for every guest must be short. */
  tallyFor?(page: PageName): Tally[];
  onRecording?(recording: Recording): void;
  read(data: SummaryData): Figure;
}

export function figureMetrics(plan: Plan, arm: PlanArm): FigureMetric[] {
  return figuresOf(plan).map((ref) => {
    const name = ['stayhub', ref.window, ref.measure, ref.subject]
      .filter(Boolean)
      .join('_')
      .replace(/-/g, '_');
    const read = (recording: Recording): Figure => readFigure(plan, arm, ref, recording);
    return measureNamed(ref.measure).source === 'guests'
      ? guestShare(name, ref, plan, read(new Recording()))
      : platformFigure(name, read);
  });
}

function guestShare(name: string, ref: FigureRef, { timeline }: Plan, blank: Figure): FigureMetric {
  const rate = new Rate(name);
  const measured = new Counter(`${name}_measured`);
  let isMeasured = false;
  // `stars` has no subject, because only one page has them.
  const subject = ref.subject || 'hotel';
  const { bound } = blank;
  return {
    thresholds: bound
      ? // A threshold on a metric with no samples passes, hence the count.
        { [name]: [`rate>=${bound.min ?? 0}`, `rate<=${bound.max ?? 1}`], [`${name}_measured`]: ['count>0'] }
      : {},
    tallyFor(page) {
      if (subject !== page && subject !== 'all') return [];
      const [from, to] = spanOfFigure({ ...ref, subject: page }, timeline);
      const add = (outcomes: Record<Outcome, boolean>): void => {
        rate.add(outcomes[ref.measure as Outcome]);
        if (!isMeasured) measured.add(1);
        isMeasured = true;
      };
      return [{ from, to, add }];
    },
    read(data) {
      const passes = valueOf(data, name, 'passes') ?? 0;
      const reading = share(passes, passes + (valueOf(data, name, 'fails') ?? 0));
      return judged({ ...blank, ...reading }, bound);
    },
  };
}

function platformFigure(name: string, read: (recording: Recording) => Figure): FigureMetric {
  const gauge = new Gauge(name);
  const measured = new Counter(`${name}_measured`);
  const met = new Counter(`${name}_met`);
  const blank = read(new Recording());
  return {
    thresholds: blank.bound ? { [`${name}_met`]: ['count>0'] } : {},
    onRecording(recording) {
      const figure = read(recording);
      met.add(figure.met ? 1 : 0);
      if (typeof figure.value === 'string') console.log(`${figure.label}: ${figure.value}`);
      if (typeof figure.value !== 'number') return;
      gauge.add(figure.value);
      measured.add(1);
    },
    read(data) {
      // A metric cannot hold words. States that met their bound are the ones that it lists, and others are in the log.
      const states = valueOf(data, `${name}_met`, 'count') ? blank.bound?.is : undefined;
      const number = valueOf(data, `${name}_measured`, 'count') ? valueOf(data, name, 'value') : undefined;
      return judged({ ...blank, value: number ?? states ?? null }, blank.bound);
    },
  };
}
