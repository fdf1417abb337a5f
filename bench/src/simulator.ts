import { gradeExercise, listExercises } from '@stayhub/exercises';
import { adaptLab, shippedLab } from '@stayhub/labs';
import type { Lab } from '@stayhub/labs/model';
import { reproducePublished, simulateLab } from '@stayhub/simulator';
import { fileSource } from '@stayhub/topology/policy';
import { shippedPath } from '@stayhub/topology/shipped';
import type { Measurement, Row } from './row.ts';
import { timings } from './timings.ts';

const REPEATS = 3;

async function secondsFor(work: () => Promise<void>, repeats = REPEATS): Promise<number[]> {
  return (await timings(repeats, work)).map((ms) => ms / 1000);
}

/** One arm of the Friday lab, healthy for half of its length and with Reviews slow for the rest. */
function friday(arm: string, seconds: number, scale = 1): Lab {
  const lab = adaptLab(shippedLab('friday'), { scale });
  const timeline = { healthy: seconds / 2, fault: seconds / 2, after: 0 };
  return { ...lab, timeline, arms: lab.arms.filter(({ name }) => name === arm) };
}

function simulate(lab: Lab, repeats?: number): Promise<number[]> {
  return secondsFor(async () => {
    const { verdict } = await simulateLab(lab, { seed: 1 });
    if (verdict !== 'pass') throw new Error(`The ${lab.arms[0]?.name} arm did not meet its bounds.`);
  }, repeats);
}

async function speed(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const arm of ['friday', 'resilient']) {
    const samples = (await simulate(friday(arm, 120))).map((seconds) => 120 / seconds);
    measurements.push({
      name: `Friday's traffic under ${arm}`,
      unit: '× real time',
      samples,
      target: { atLeast: 30 },
    });
  }
  return measurements;
}

async function growth(): Promise<Measurement[]> {
  const base = await simulate(friday('resilient', 30));
  const larger: [string, Lab][] = [
    ['duration', friday('resilient', 300)],
    ['rate', friday('resilient', 30, 10)],
  ];
  const measurements: Measurement[] = [];
  for (const [what, lab] of larger) {
    const [seconds = NaN] = await simulate(lab, 1);
    measurements.push({
      name: `Ten times the ${what}`,
      unit: '× the time',
      samples: base.map((each) => seconds / each),
      target: { atMost: 13 },
      note: 'Start-up and compilation are paid once, which brings this below 10.',
    });
  }
  return measurements;
}

async function grading(): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const { name } of listExercises()) {
    const answer = fileSource(shippedPath('policies', 'answers', `${name}.yaml`));
    const samples = await secondsFor(async () => {
      if (!(await gradeExercise(name, answer)).passed) throw new Error(`The model answer to ${name} failed.`);
    }, 2);
    measurements.push({ name: `Grade ${name}`, unit: 's', samples, target: { atMost: 5 } });
  }
  return measurements;
}

async function accuracy(): Promise<Measurement[]> {
  return (await reproducePublished()).map(({ experiment, figure, unit, expected, simulated }) => {
    const shown = (value: number): number => (unit === 'share' ? 100 * value : value);
    return {
      name: `${experiment}: ${figure}`,
      unit: { share: '%', ratio: '×', 'per-second': '/s' }[unit],
      samples: [shown(simulated)],
      note: `Expected ${Number(shown(expected).toFixed(3))}.`,
    };
  });
}

export const row: Row = {
  name: 'simulator',
  title: 'The simulator',
  method:
    'Wall time of a whole run, the start of its process included. Each lab is healthy for half of its length and has ' +
    'Reviews slow for the rest: 120 s for the speed, and 30 s as the base for ten times the duration or the rate.',
  run: async () => [...(await speed()), ...(await growth()), ...(await grading()), ...(await accuracy())],
};
