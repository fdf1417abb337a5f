// Everything that a k6 script exports to run one arm of a lab.

import exec from 'k6/execution';
import { Counter, Rate } from 'k6/metrics';
import type { Options } from 'k6/options';
import {
  armVerdict,
  formatValue,
  LATE_MS,
  LATE_SHARE,
  type LeaseGrant,
  lengthInSeconds,
  machineReport,
  pagesOf,
  type Plan,
  SETTLE_SECONDS,
  watchedSpan,
} from '../plans/kit.js';
import { BEGINS_MS, conductArm, type Session, WARM_UP_ENDS_MS } from './conductor.ts';
import { ask } from './control.ts';
import { figureMetrics } from './figures.ts';
import { forEachGuest, guestScenario, SHARED_OPTIONS, visitSite } from './guests.ts';
import { droppedLine, figureLines, type SummaryData, valueOf } from './summary.ts';

interface LabTest {
  options: Options;
  setup: () => Session;
  conduct: (session: Session) => void;
  visit: () => void;
  teardown: (session: Session) => void;
  handleSummary: (data: SummaryData & { setup_data?: Session }) => Record<string, string>;
}

const VERDICTS = {
  pass: 'PASS: as predicted.',
  fail: 'FAIL: this run did not show what the lab predicts.',
  inconclusive: 'NO VERDICT: the machine could not keep up. That says nothing about the policy.',
};

/** Their bounds restate the shipped bulkhead and breaker. A sound policy of one's own has other numbers. */
const SET_BY_THE_POLICY = ['most-held', 'opens-after', 'open-for'];

const finished = new Counter('stayhub_lab_finished');
const late = new Rate('stayhub_guests_late');
const strained = new Counter('stayhub_machine_strained');
const strainedAtStart = new Counter('stayhub_machine_strained_at_start');
const overwhelmed = new Counter('stayhub_machine_overwhelmed');

function pick(variable: string, typed: string | undefined, choices: string[]): string {
  const choice = typed ?? (choices.length === 1 ? choices[0] : undefined);
  if (choice !== undefined && choices.includes(choice)) return choice;
  throw new Error(`Add -e ${variable}=NAME, where NAME is one of: ${choices.join(', ')}.`);
}

/** `open` takes a file URL as it stands, so a folder with a space or an accent in its name would not be found. */
const readPlanFile = (file: string): string =>
  open(decodeURIComponent(import.meta.resolve(`../plans/${file}`)));

export function labTest(labName: string | undefined, armName: string | undefined): LabTest {
  const plan = JSON.parse(
    readPlanFile(`${pick('LAB', labName, readPlanFile('labs.txt').trim().split(/\s+/))}.json`),
  ) as Plan;
  const chosen = pick(
    'ARM',
    armName,
    plan.arms.map(({ name }) => name),
  );
  const arm = plan.arms.find(({ name }) => name === chosen)!;
  const usesCurrent =
    __ENV['POLICY'] !== undefined && pick('POLICY', __ENV['POLICY'], ['current']) === 'current';
  if (usesCurrent && Object.keys(plan.workers).length > 0) {
    throw new Error(
      `${plan.name} sets pools of its own. For your policy, use "stayhub lab run ${plan.name} --policy FILE".`,
    );
  }

  const expect = arm.expect.filter(({ measure }) => !(usesCurrent && SET_BY_THE_POLICY.includes(measure)));
  const figures = figureMetrics(plan, { ...arm, expect });
  const tallies = new Map(
    pagesOf(plan.traffic).map((page) => [page, figures.flatMap((figure) => figure.tallyFor?.(page) ?? [])]),
  );
  const seconds = BEGINS_MS / 1000 + lengthInSeconds(plan.timeline);
  const watched = watchedSpan(plan);
  const tags = { lab: plan.name, arm: arm.name };

  return {
    options: {
      ...SHARED_OPTIONS,
      scenarios: {
        conductor: {
          executor: 'shared-iterations',
          exec: 'conduct',
          maxDuration: `${seconds + SETTLE_SECONDS + 15}s`,
        },
        guests: guestScenario(plan.traffic, `${seconds}s`),
      },
      thresholds: Object.assign(
        {
          dropped_iterations: ['count==0'],
          stayhub_guests_late: [`rate<=${LATE_SHARE.overwhelmed}`],
          stayhub_lab_finished: ['count>0'],
          stayhub_machine_overwhelmed: ['count==0'],
        },
        ...figures.map(({ thresholds }) => thresholds),
      ),
    },

    setup() {
      const grant = ask<LeaseGrant>('POST', '/api/lease', { holder: `k6, lab ${plan.name}` });
      const policy = usesCurrent ? grant.policy : arm.policy;
      ask('POST', '/api/reset', undefined, grant.id);
      console.log(
        `${plan.title}, under the policy "${policy.name}". ${plan.setup} That follows ${BEGINS_MS / 1000} s of warm-up. Each of k6's iterations sends many guests.`,
      );
      return { lease: grant.id, policy };
    },

    conduct(session) {
      try {
        const recording = conductArm(plan, session);
        for (const figure of figures) figure.onRecording?.(recording);
        const machine = machineReport(recording, plan);
        if (machine.strained) console.warn(`The machine lagged: ${machine.reasons.join('; ')}.`);
        strained.add(machine.strained ? 1 : 0);
        strainedAtStart.add(machine.strainedAtStart ? 1 : 0);
        overwhelmed.add(machine.keptUp ? 0 : 1);
        finished.add(1);
      } catch (error) {
        // With no lease and no faults, the guests would only be in someone else's way.
        exec.test.abort((error as Error).message);
      }
    },

    visit() {
      const { startTime } = exec.scenario;
      forEachGuest(plan.traffic, async (guest, dueAt) => {
        const ms = dueAt - startTime;
        if (ms < WARM_UP_ENDS_MS) await visitSite(guest, dueAt);
        if (ms < BEGINS_MS) return;
        const second = (ms - BEGINS_MS) / 1000;
        if (second < watched[1]) late.add(Date.now() - dueAt > LATE_MS);
        const outcomes = await visitSite(guest, dueAt, tags);
        for (const tally of tallies.get(guest.page) ?? [])
          if (second >= tally.from && second < tally.to) tally.add(outcomes);
      });
    },

    teardown({ lease }) {
      try {
        ask('DELETE', `/api/lease/${lease}`);
      } catch {
        // The lease has gone already, and control has put everything back.
      }
    },

    handleSummary(data) {
      const count = (metric: string): number => valueOf(data, metric, 'count') ?? 0;
      if (count('stayhub_lab_finished') === 0)
        return { stdout: '\nThe lab did not run to its end, so it has no result.\n' };
      const results = figures.map((figure) => figure.read(data));
      const dropped = count('dropped_iterations');
      const lateShare = valueOf(data, 'stayhub_guests_late', 'rate') ?? 0;
      const machine = {
        keptUp: dropped + count('stayhub_machine_overwhelmed') === 0 && lateShare <= LATE_SHARE.overwhelmed,
        strained: count('stayhub_machine_strained') > 0 || lateShare > LATE_SHARE.strained,
        strainedAtStart: count('stayhub_machine_strained_at_start') > 0,
      };
      const verdict = armVerdict(results, machine);
      if (__ENV['SUMMARY'] === 'json')
        return { stdout: `${JSON.stringify({ ...tags, verdict, dropped, figures: results })}\n` };
      const heading = `${plan.title}: the arm "${arm.name}", under the policy "${data.setup_data?.policy.name}"`;
      return {
        stdout: [
          '',
          heading,
          ...figureLines(results),
          '',
          `${droppedLine(data)} ${formatValue(lateShare, 'share')} went over ${LATE_MS} ms late.`,
          verdict ? VERDICTS[verdict] : '',
          '',
        ].join('\n'),
      };
    },
  };
}
