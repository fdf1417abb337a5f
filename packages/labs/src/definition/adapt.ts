// What a user can change about a lab without editing it.

import { choose, InputError, type Policy } from '@stayhub/topology';
import { parseInput, refuse, scalar, whole } from '@stayhub/topology/input';
import { measureNamed } from '../measure/measures.ts';
import { type Arm, type Expectation, type Lab, lengthInSeconds } from '../model/index.ts';
import { scaleTraffic } from '../traffic/mix.ts';
import { scalePool, withPools } from './policies.ts';
import { LAB_LIMITS } from './schema.ts';

interface Adaptation {
  /** Multiplies rates, pools, and the bounds on them. */
  scale?: number | undefined;
  watch?: boolean | undefined;
  /** Runs as one more arm, which is compared with the others and has no bounds. */
  ownPolicy?: Policy | undefined;
  /** By arm. Each takes the place of that arm's policy, and is held to its bounds. */
  replacements?: Record<string, Policy> | undefined;
}

const { minScale, maxScale } = LAB_LIMITS;

export const scaleField = scalar('0.5', (text) =>
  Number(text) >= minScale && Number(text) <= maxScale
    ? Number(text)
    : refuse(`must be a number from ${minScale} to ${maxScale}, not ${text}`),
);
export const seedField = whole(0, 1_000_000);

export function adaptLab(lab: Lab, { scale = 1, watch, ownPolicy, replacements = {} }: Adaptation): Lab {
  parseInput(scaleField, scale);
  const names = lab.arms.map(({ name }) => name);
  const replaced = new Map(
    Object.entries(replacements).map(([typed, policy]) => [choose('arm', typed, names), policy]),
  );
  const arms = lab.arms.map((arm): Arm => {
    const policy = replaced.get(arm.name);
    return policy ? { ...arm, policy, title: `The policy ${policy.name}, in place of this arm's own` } : arm;
  });
  if (ownPolicy) {
    let name = 'yours';
    while (names.includes(name)) name += '-too';
    arms.push({ name, title: `Your policy, ${ownPolicy.name}`, policy: ownPolicy, expect: [] });
  }

  const workers = Object.fromEntries(
    Object.entries(lab.workers).map(([server, pool]) => [server, scalePool(pool, scale)]),
  );
  for (const [server, pool] of Object.entries(lab.workers)) {
    // The experiment rests on the ratio of the load to this pool, and there is no half worker.
    if (Math.abs(scalePool(pool, scale) - pool * scale) < 0.02 * pool * scale) continue;
    const near = [Math.floor, Math.ceil].map((round) =>
      Number((Math.max(1, round(pool * scale)) / pool).toFixed(2)),
    );
    throw new InputError(
      `${lab.name} gives ${server} ${pool} workers, which cannot be scaled by ${scale}. Use ${[...new Set(near)].join(' or ')}.`,
    );
  }
  return {
    ...lab,
    scale: lab.scale * scale,
    workers,
    traffic: scaleTraffic(lab.traffic, scale),
    timeline: watch ? lab.watchTimeline : lab.timeline,
    arms: arms.map((arm) => ({
      ...arm,
      policy: withPools(arm.policy, workers, scale),
      expect: arm.expect.map((each) => scaleExpectation(each, scale)),
    })),
  };
}

function scaleExpectation(expectation: Expectation, scale: number): Expectation {
  const { unit } = measureNamed(expectation.measure);
  if (scale === 1 || !['workers', 'per-second', 'count'].includes(unit)) return expectation;
  // Rounded as a pool is, so that "all 200 workers" stays all of them, and "at least 1" stays some.
  const scaled = (edge?: number): number | undefined => edge && Math.max(1, Math.round(edge * scale));
  const { min, max } = expectation.bound;
  return { ...expectation, bound: { min: scaled(min), max: scaled(max) } };
}

/** Throws an `InputError` that says why, if the lab cannot run there. */
export function checkRunnable(lab: Lab, simulated: boolean): void {
  if (simulated && lab.only === 'live') {
    throw new InputError(`${lab.name} needs the real database, so it cannot be simulated. Run it live.`);
  }
  if (!simulated && lab.only === 'simulator')
    throw new InputError(`${lab.name} runs only in the simulator: add --simulate.`);
  const limit = simulated ? LAB_LIMITS.simulatedSeconds : LAB_LIMITS.liveSeconds;
  if (lengthInSeconds(lab.timeline) > limit) {
    throw new InputError(
      `An arm can last at most ${limit / 60} minutes${simulated ? '' : ' live, and an hour with --simulate'}.`,
    );
  }
}
