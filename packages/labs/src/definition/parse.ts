// Turns a lab file into a `Lab`, or refuses it with every problem and its line.

import { dirname, resolve } from 'node:path';
import { stringify } from 'yaml';
import {
  type FaultRequest,
  InputError,
  type Policy,
  type Problem,
  SERVER_NAMES,
  SERVERS,
} from '@stayhub/topology';
import {
  nearest,
  parseFault,
  parseInput,
  parseYaml,
  readWord,
  refuse,
  scalar,
} from '@stayhub/topology/input';
import { fileSource, parsePolicy, resolvePolicy, shippedPolicy } from '@stayhub/topology/policy';
import { capacityOf } from '../measure/figures.ts';
import { measureNamed } from '../measure/measures.ts';
import { spanOfFigure } from '../measure/windows.ts';
import {
  type Arm,
  type Expectation,
  type FigureRef,
  type Lab,
  type LabFaults,
  lengthInSeconds,
  type WindowName,
  WINDOWS,
} from '../model/index.ts';
import { fridayTraffic, pagesOf, totalRate } from '../traffic/mix.ts';
import { PLACEHOLDER, readBound, readFigures } from './figure-syntax.ts';
import { withPools } from './policies.ts';
import { LAB_LIMITS, type LabFile, labFile } from './schema.ts';

const USUAL_TIMELINE = { healthy: 5, fault: 15, after: 5 };
/** A minute of fault, and long enough afterwards for a breaker that stays open for 30 s to close. */
const WATCH_TIMELINE = { healthy: 10, fault: 60, after: 40 };

/** The platform's status gives one address for each service, and the partners share a service. */
const ALONE: string[] = SERVER_NAMES.filter((server) => SERVERS[server].service === server);

/** Runs one step of the reading. If it refuses, the problem is noted under `path` and the rest goes on. */
type Attempt = <T>(path: string, read: () => T) => T | undefined;

type Setting = Omit<Lab, 'arms' | 'show'>;

/** @param file where the text came from, for messages and for policies named by path */
export function parseLab(text: string, name: string, file?: string): Lab {
  const { value, lines } = parseYaml(text, labFile, file);
  const problems: Problem[] = [];
  const attempt: Attempt = (path, read) => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems) {
        const full = [path, problem.path].filter(Boolean).join('.');
        // A problem in a policy's own file already has its place.
        problems.push(
          problem.file ? problem : { ...problem, path: full, file, line: nearest(lines, full) ?? 1 },
        );
      }
      return undefined;
    }
  };

  const setting = readSetting(name, value, attempt);
  const arms = readArms(value, setting, file, attempt);
  const show = readExplanation(setting, Object.keys(value.arms), attempt);
  if (problems.length > 0) throw new InputError(problems.slice(0, 20));
  return { ...setting, arms, show };
}

function ensure(holds: boolean, message: string): void {
  if (!holds) throw new InputError(message);
}

function readSetting(name: string, file: LabFile, attempt: Attempt): Setting {
  const { title, question, only, explanation, traffic = fridayTraffic(), workers = {} } = file;
  const timeline = { ...USUAL_TIMELINE, ...file.timeline };
  const stretched = (part: keyof typeof timeline): number =>
    file.watch?.[part] ?? Math.max(timeline[part], WATCH_TIMELINE[part]);
  const watchTimeline = {
    healthy: stretched('healthy'),
    fault: stretched('fault'),
    after: stretched('after'),
  };

  const { simulatedSeconds, guestsPerSecond } = LAB_LIMITS;
  const length = lengthInSeconds(timeline);
  attempt('timeline', () =>
    ensure(length > 0 && length <= simulatedSeconds, `must last from 1s to ${simulatedSeconds / 60}m in all`),
  );
  const rate = totalRate(traffic);
  attempt('traffic', () =>
    ensure(rate > 0 && rate <= guestsPerSecond, `must add up to between 1/s and ${guestsPerSecond}/s`),
  );

  const faultsIn = (key: 'faults' | 'standing'): LabFaults =>
    Object.fromEntries(
      Object.entries(file[key] ?? {}).map(([server, fault]) => [
        server,
        attempt(`${key}.${server}`, () => readFault(fault)),
      ]),
    );
  const [faults, standing] = [faultsIn('faults'), faultsIn('standing')];
  return {
    name,
    title,
    question,
    only,
    explanation,
    traffic,
    timeline,
    watchTimeline,
    workers,
    faults,
    standing,
    scale: 1,
  };
}

function readFault(input: unknown): FaultRequest {
  const { kind, latencyMs, status, rate, count, until } = parseFault(input);
  ensure(until === undefined, 'takes no "for": the timeline says how long it lasts');
  return { kind, latency: latencyMs === undefined ? undefined : `${latencyMs}ms`, status, rate, count };
}

function readArms({ arms }: LabFile, setting: Setting, file: string | undefined, attempt: Attempt): Arm[] {
  const entries = Object.entries(arms);
  const hasBound = entries.some(([, arm]) =>
    Object.values(arm.expect ?? {}).some((bounds) => Object.keys(bounds).length > 0),
  );
  attempt('arms', () => {
    ensure(entries.length <= LAB_LIMITS.arms, `has more than the limit of ${LAB_LIMITS.arms}`);
    ensure(hasBound, 'needs an arm that expects something, or the lab could never fail');
  });

  return entries.slice(0, LAB_LIMITS.arms).flatMap(([name, arm]) => {
    attempt(`arms.${name}`, () =>
      ensure(
        /^[a-z][\w-]{0,29}$/i.test(name),
        'must be one word that begins with a letter, such as with-jitter',
      ),
    );
    const policy = attempt(`arms.${name}.policy`, () =>
      withPools(readPolicy(arm.policy, name, file), setting.workers),
    );
    // A later line replaces an earlier one, so `good checkout` can make an exception to `good each`.
    const expect = new Map<string, Expectation>();
    for (const window of WINDOWS) {
      for (const [figure, typed] of Object.entries(arm.expect?.[window] ?? {})) {
        attempt(`arms.${name}.expect.${window}.${figure}`, () => {
          for (const ref of figuresNamed(figure, window, setting)) {
            const { unit } = measureNamed(ref.measure);
            const bound = parseInput(
              scalar('at least 99%', (text) => readBound(text, unit)),
              typed,
            );
            expect.set(JSON.stringify(ref), { ...ref, bound });
          }
        });
      }
    }
    return policy ? [{ name, title: arm.title, policy, expect: [...expect.values()] }] : [];
  });
}

function readPolicy(policy: string | object, arm: string, file: string | undefined): Policy {
  if (typeof policy !== 'string') return parsePolicy(stringify(policy), arm);
  if (!/\.ya?ml$/i.test(policy)) return shippedPolicy(policy);
  return resolvePolicy(fileSource(resolve(dirname(file ?? ''), policy))).policy;
}

function figuresNamed(figure: string, typedWindow: string, setting: Setting): FigureRef[] {
  const read = (text: string): FigureRef[] => {
    const window: WindowName = readWord(typedWindow, WINDOWS);
    const refs = readFigures(text, window, pagesOf(setting.traffic));
    const spans = refs.flatMap((ref) => [
      spanOfFigure(ref, setting.timeline),
      spanOfFigure(ref, setting.watchTimeline),
    ]);
    if (spans.some(([from, to]) => from >= to)) {
      refuse(`the timeline leaves no time for this in the ${window} window: make that part longer`);
    }
    if (refs.some(({ measure, subject }) => measure === 'useful' && !(subject in capacityOf(setting)))) {
      refuse(
        'needs to know what the server can serve: give it "workers", and a standing slow fault with no rate or count',
      );
    }
    if (refs.some(({ measure, subject }) => measure === 'retry-after' && !ALONE.includes(subject))) {
      refuse(`needs a server that has an address of its own: ${ALONE.join(', ')}`);
    }
    return refs;
  };
  return parseInput(scalar('good hotel', read), figure);
}

function readExplanation(setting: Setting, arms: string[], attempt: Attempt): FigureRef[] {
  return [...setting.explanation.matchAll(PLACEHOLDER)].flatMap(
    ([whole, arm = '', window = 'fault', figure = '']) =>
      attempt('explanation', () => {
        ensure(arms.includes(arm), `${whole} names no arm: use one of ${arms.join(', ')}`);
        const refs = figuresNamed(figure, window, setting);
        ensure(!/\seach$/i.test(figure), `${whole} must be one figure: name a page, or all`);
        return refs;
      }) ?? [],
  );
}
