import type { ServerName } from '@stayhub/topology';
import {
  type Arm,
  type Figure,
  type FigureRef,
  judged,
  type Lab,
  lengthInSeconds,
  type Platform,
  WINDOWS,
} from '../model/index.ts';
import { measureNamed, type Scene } from './measures.ts';
import type { Recording } from './recording.ts';
import { spanOf, spanOfFigure, windowTitle } from './windows.ts';

/** The parts of a lab that measuring needs. A k6 plan has them too. */
export type MeasuredLab = Pick<Lab, 'timeline' | 'faults' | 'standing' | 'workers' | 'show'> & {
  arms: Pick<Arm, 'expect'>[];
};

const ALWAYS_SHOWN: FigureRef = { window: 'run', measure: 'wasted', subject: '' };

function keyOf({ window, measure, subject }: FigureRef): string {
  return `${window}: ${measure} ${subject}`.trim();
}

/** Whatever any arm is held to is measured in all of them, so that they can stand side by side. */
export function figuresOf(lab: MeasuredLab): FigureRef[] {
  const all = [...lab.arms.flatMap((arm) => arm.expect), ...lab.show, ALWAYS_SHOWN];
  const unique = [...new Map(all.map((ref) => [keyOf(ref), ref])).values()];
  return WINDOWS.flatMap((window) => unique.filter((ref) => ref.window === window));
}

export function usesLedger(lab: MeasuredLab): boolean {
  return figuresOf(lab).some(({ measure }) => measureNamed(measure).source === 'ledger');
}

/** A figure that a platform cannot give is left out, with its bounds. */
export function canMeasure(platform: Platform, { measure }: FigureRef): boolean {
  const { source } = measureNamed(measure);
  if (source === 'ledger') return platform.ledger !== undefined;
  return source !== 'direct' || platform.askDirectly !== undefined;
}

export function readFigure(
  lab: MeasuredLab,
  arm: Pick<Arm, 'expect'>,
  ref: FigureRef,
  recording: Recording,
): Figure {
  const { timeline } = lab;
  const span = spanOf(ref.window, timeline);
  const scene: Scene = {
    recording,
    span,
    spanOfPage: (subject) => spanOfFigure({ ...ref, subject }, timeline),
    window: ref.window,
    seconds: Math.min(span[1], lengthInSeconds(timeline)) - span[0],
    faultAtMs: timeline.healthy * 1000,
    capacity: capacityOf(lab),
  };
  const measure = measureNamed(ref.measure);
  const key = keyOf(ref);
  const figure: Figure = {
    key,
    group: windowTitle(ref.window, timeline, Object.keys(lab.faults).length > 0),
    label: measure.label(ref.subject),
    unit: measure.unit,
    ...measure.read(scene, ref.subject),
  };
  return judged(figure, arm.expect.find((each) => keyOf(each) === key)?.bound);
}

/** Known for a server that has a fixed pool and a standing `slow` fault on every request. */
export function capacityOf({ workers, standing }: Pick<Lab, 'workers' | 'standing'>): Scene['capacity'] {
  return Object.fromEntries(
    Object.entries(workers).flatMap(([server, pool]) => {
      const { kind, latency = '', rate = 1, count } = standing[server as ServerName] ?? {};
      if (kind !== 'slow' || rate !== 1 || count !== undefined) return [];
      // A lab's latencies are always spelt in milliseconds.
      return [[server, (pool * 1000) / parseFloat(latency)]];
    }),
  );
}
