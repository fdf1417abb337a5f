import { CALLS, type CallName, describeFault, InputError } from '@stayhub/topology';
import { parseFault } from '@stayhub/topology/input';
import { checkRunnable } from '../definition/adapt.ts';
import { PLACEHOLDER } from '../definition/figure-syntax.ts';
import { differencesOf } from '../definition/policies.ts';
import { canMeasure, figuresOf, readFigure } from '../measure/figures.ts';
import { machineReport } from '../measure/machine.ts';
import type { Recording } from '../measure/recording.ts';
import {
  type Arm,
  type ArmResult,
  armVerdict,
  type Difference,
  formatValue,
  type Lab,
  type LabFaults,
  type LabResult,
  labVerdict,
  lengthInSeconds,
  type Platform,
  RESULT_VERSION,
  type RunOptions,
} from '../model/index.ts';
import { totalRate } from '../traffic/mix.ts';
import { chartsOf } from './charts.ts';
import { type ArmProgress, runArm } from './run-arm.ts';
import { warmUp } from './warm-up.ts';

/** Runs each arm in turn, with the same arrivals, and judges them. */
export async function runLab(lab: Lab, platform: Platform, options: RunOptions): Promise<LabResult> {
  const { seed, signal, onProgress } = options;
  const { simulated } = platform;
  checkRunnable(lab, simulated);
  if (!lab.arms.some(({ expect }) => expect.some((ref) => canMeasure(platform, ref)))) {
    throw new InputError(
      `None of the bounds of ${lab.name} can be measured here. Run it live, and with Docker inside the control container.`,
    );
  }
  const startedAt = simulated ? undefined : new Date().toISOString();

  const runs: { arm: Arm; recording: Recording }[] = [];
  for (const [armIndex, arm] of lab.arms.entries()) {
    const report = (progress: ArmProgress): void =>
      onProgress?.({ arm: arm.name, armIndex, arms: lab.arms.length, ...progress });
    if (armIndex === 0 && !simulated) {
      const idle = {
        second: 0,
        seconds: lengthInSeconds(lab.timeline),
        guests: { good: 0, degraded: 0, bad: 0 },
        busy: 0,
        workers: 0,
      };
      report({ phase: 'warm-up', ...idle });
      await warmUp(lab, platform, signal);
    }
    runs.push({ arm, recording: await runArm(lab, arm, platform, { seed, signal, onProgress: report }) });
  }

  const arms = runs.map(({ arm, recording }) => judgeArm(lab, arm, recording, platform));
  const verdict = labVerdict(arms);
  return {
    version: RESULT_VERSION,
    lab: lab.name,
    title: lab.title,
    question: lab.question,
    explanation: verdict === 'pass' ? explain(lab.explanation, arms) : null,
    simulated,
    seed,
    scale: lab.scale,
    startedAt,
    setup: describeSetup(lab),
    timeline: { ...lab.timeline, faultText: describeFaults(lab.faults) || null },
    verdict,
    arms,
    differences: nearestFirst(lab),
    charts: chartsOf(lab, runs),
  };
}

function judgeArm(lab: Lab, arm: Arm, recording: Recording, platform: Platform): ArmResult {
  const figures = figuresOf(lab)
    .filter((ref) => canMeasure(platform, ref))
    .map((ref) => readFigure(lab, arm, ref, recording));
  const machine = platform.simulated ? undefined : machineReport(recording, lab);
  const { name, title, policy } = arm;
  return {
    name,
    title,
    policy: { name: policy.name, yaml: policy.yaml },
    verdict: armVerdict(figures, machine),
    figures,
    machine,
  };
}

function explain(template: string, arms: ArmResult[]): string {
  return template.replace(PLACEHOLDER, (_, arm: string, window: string | undefined, figure: string) => {
    const key = `${window ?? 'fault'}: ${figure.trim().replace(/\s+/g, ' ')}`.toLowerCase();
    const found = arms.find(({ name }) => name === arm)?.figures.find((each) => each.key === key);
    return found ? formatValue(found.value, found.unit) : 'not measured';
  });
}

function describeFaults(faults: LabFaults): string {
  return Object.entries(faults)
    .map(([server, fault]) => `${server} ${describeFault(parseFault(fault))}`)
    .join('; ');
}

export function describeSetup({ traffic, timeline, faults, standing, workers }: Lab): string {
  const pools = Object.entries(workers).map(([server, pool]) => `${server} has ${pool} workers`);
  const throughout = [...pools, describeFaults(standing)].filter(Boolean).join('; ');
  const fault = describeFaults(faults);
  return [
    `${formatValue(totalRate(traffic), 'count')} guests a second for ${lengthInSeconds(timeline)} s.`,
    fault
      ? `From ${timeline.healthy} s to ${timeline.healthy + timeline.fault} s: ${fault}.`
      : 'Nothing changes during the run.',
    throughout && `Throughout: ${throughout}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The settings of the calls that meet the fault come first. */
function nearestFirst({ faults, arms }: Lab): Difference[] {
  const meetsFault = ({ setting }: Difference): number => {
    const [call = ''] = setting.split('.');
    return Number(call in CALLS && CALLS[call as CallName].to in faults);
  };
  return differencesOf(arms.map(({ policy }) => policy)).toSorted((a, b) => meetsFault(b) - meetsFault(a));
}
