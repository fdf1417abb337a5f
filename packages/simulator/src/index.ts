// Cheap to import: the simulation itself is loaded only by its own process.

import type { Lab, LabResult, Progress, RunOptions } from '@stayhub/labs/model';
import { choose } from '@stayhub/topology';
import { runJob } from './child.ts';
import type { Reproduction } from './experiments/published.ts';
import { SIMULATOR_LABS } from './labs.ts';
import type { Job } from './processes/simulator.ts';

export { runJob, serveJob } from './child.ts';
export { SIMULATOR_LABS };

/** @param lab a lab, or the name of one of `SIMULATOR_LABS` */
export async function simulateLab(lab: Lab | string, { seed, ...options }: RunOptions): Promise<LabResult> {
  const names = SIMULATOR_LABS.map(({ name }) => name);
  const job: Job =
    typeof lab === 'string'
      ? { kind: choose('simulator lab', lab, names), seed }
      : { kind: 'lab', lab, seed };
  return runJob<LabResult, Progress>('simulator', job, options);
}

/** Runs the experiments whose results are known from a paper or a formula. */
export function reproducePublished(seed = 1): Promise<Reproduction[]> {
  return runJob('simulator', { kind: 'published', seed } satisfies Job);
}
