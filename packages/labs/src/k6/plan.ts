import type { Policy } from '@stayhub/topology';
import { measureNamed } from '../measure/measures.ts';
import type { Arm, FigureRef, Lab } from '../model/index.ts';
import { describeSetup } from '../run/run-lab.ts';

export interface PlanArm extends Omit<Arm, 'policy'> {
  /** The body of `PUT /api/policy`. A shipped policy goes by its name alone. */
  policy: Pick<Policy, 'name'> & { yaml?: string };
}

/** A lab as k6 reads it. */
export interface Plan extends Pick<
  Lab,
  'name' | 'title' | 'traffic' | 'timeline' | 'workers' | 'faults' | 'standing' | 'show'
> {
  setup: string;
  arms: PlanArm[];
}

/** k6 fixes its thresholds before it can tell whether the servers behind the gateway are within its reach. */
const isForK6 = ({ measure }: FigureRef): boolean => measureNamed(measure).source !== 'direct';

export function planOf(lab: Lab, shipped: Policy[]): Plan {
  const { name, title, traffic, timeline, workers, faults, standing } = lab;
  const show = lab.show.filter(isForK6);
  const arms = lab.arms.map(({ policy, ...arm }): PlanArm => {
    const isShipped = shipped.some((each) => each.name === policy.name && each.yaml === policy.yaml);
    return {
      ...arm,
      expect: arm.expect.filter(isForK6),
      policy: isShipped ? { name: policy.name } : { name: policy.name, yaml: policy.yaml },
    };
  });
  return { name, title, setup: describeSetup(lab), traffic, timeline, workers, faults, standing, show, arms };
}
