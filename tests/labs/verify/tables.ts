import {
  type Figure,
  formatBound,
  formatFigure,
  formatValue,
  type LabResult,
  type LabSummary,
} from '@stayhub/labs';
import { agree, swappedVerdict } from '@stayhub/labs/agreement';
import type { K6Summary } from './k6.ts';

export type Entry =
  | { kind: 'live' | 'simulated' | 'swapped'; result: LabResult }
  | { kind: 'k6'; summary: K6Summary };

const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const figureOf = (result: LabResult, arm: string, key: string) =>
  result.arms.find(({ name }) => name === arm)?.figures.find((each) => each.key === key);

export function tablesOf(labs: LabSummary[], entries: Entry[]) {
  const problems: string[] = [];
  const verdicts: string[][] = [];
  const figures: string[][] = [];

  for (const { name, arms } of labs) {
    const all = (kind: Entry['kind']) =>
      entries.flatMap((each) =>
        each.kind === kind && each.kind !== 'k6' && each.result.lab === name ? [each.result] : [],
      );
    for (const scale of new Set([...all('live'), ...all('swapped')].map((result) => result.scale))) {
      const of = (kind: Entry['kind']) => all(kind).filter((result) => result.scale === scale);
      const title = `\`${name}\`${scale === 1 ? '' : ` at scale ${scale}`}`;
      const live = of('live');
      const simulated = of('simulated').at(-1);
      // k6 has no scale.
      const k6 = entries.flatMap((each) =>
        each.kind === 'k6' && each.summary.lab === name && scale === 1 ? [each.summary] : [],
      );
      const swapped =
        arms.length > 1 ? [...live.map(swappedVerdict), ...of('swapped').map(({ verdict }) => verdict)] : [];
      if (live.some(({ verdict }) => verdict !== 'pass')) problems.push(`${title} did not pass every time.`);
      if (swapped.some((verdict) => verdict !== 'fail'))
        problems.push(`${title} did not fail with its policies swapped.`);

      const agreements = { k6: [] as boolean[], simulator: [] as boolean[] };
      for (const arm of live.at(-1)?.arms ?? []) {
        const byK6 = k6.findLast((each) => each.arm === arm.name);
        if (byK6 && byK6.exitCode !== 0)
          problems.push(`k6 exited ${byK6.exitCode} for ${title} ${arm.name}.`);
        for (const { key, bound, unit } of arm.figures) {
          if (!bound) continue;
          const measured = live.flatMap((result) => figureOf(result, arm.name, key) ?? []);
          const compared = (who: keyof typeof agreements, other: Figure | undefined) => {
            if (!other) return '';
            const agrees = measured.every((each) => agree(each, other));
            agreements[who].push(agrees);
            if (!agrees) problems.push(`${who} disagrees on ${title} ${arm.name}, ${key}.`);
            return formatFigure(other) + (agrees ? '' : ' (disagrees)');
          };
          const values = measured.map((each) => formatFigure(each) + (each.met ? '' : ' ✗'));
          figures.push([
            title,
            arm.name,
            `\`${key}\``,
            formatBound(bound, unit),
            [...(unit === 'states' ? new Set(values) : values)].join(' · '),
            compared(
              'k6',
              byK6?.figures.find((each) => each.key === key),
            ),
            compared('simulator', simulated && figureOf(simulated, arm.name, key)),
          ]);
        }
      }
      const summary = (all: boolean[]) =>
        all.length > 0 ? `${all.filter(Boolean).length} of ${all.length} agree` : '';
      const machines = live.flatMap((result) => result.arms.flatMap(({ machine }) => machine ?? []));
      const worst = (key: 'usualDelayMs' | 'longestStallMs') =>
        formatValue(Math.max(0, ...machines.map((each) => each[key])), 'ms');
      verdicts.push([
        title,
        live.map(({ verdict }) => verdict).join(', '),
        arms.length > 1 ? swapped.join(', ') : 'one arm',
        summary(agreements.k6),
        summary(agreements.simulator),
        `${worst('usualDelayMs')}, ${worst('longestStallMs')}`,
      ]);
    }
  }
  if (verdicts.length === 0) problems.push('There is no live run of these labs to report on.');

  const markdown = [
    table(
      ['Lab', 'Verdicts', 'Policies swapped', 'k6', 'Simulator', 'Worst usual delay, longest stall'],
      verdicts,
    ),
    table(['Lab', 'Arm', 'Figure', 'Bound', 'Each run', 'k6', 'Simulated'], figures),
  ].join('\n\n');
  return { markdown, problems };
}
