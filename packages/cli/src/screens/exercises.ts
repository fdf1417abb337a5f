import { groups } from 'd3-array';
import colours from 'picocolors';
import type { Check, Exercise, Grade } from '@stayhub/exercises/api';
import { stayhub } from '../output.ts';
import { columns, labelled, WIDTH } from './columns.ts';

const { bold, cyan, green, red, yellow } = colours;

export function listScreen(exercises: Exercise[]): string {
  const rows = exercises.map(({ name, title }) => [bold(name), title]);
  return `${columns(rows)}\n\nTo begin: ${stayhub(`exercise show ${exercises[0]?.name}`)}`;
}

export function taskScreen({ name, title, task, starter, file }: Exercise): string {
  const paragraphs = task
    .split('\n\n')
    .map((text) =>
      text.startsWith('  ') ? text.replace(/^/gm, '  ') : columns([[text]], { widths: [WIDTH] }),
    );
  return [
    bold(title),
    ...paragraphs,
    bold(file),
    starter
      .trimEnd()
      .replace(/^(?=.)/gm, '  ')
      .replaceAll('???', yellow('???')),
    `Edit that file, then run:\n  ${stayhub(`exercise check ${name} ${file}`)}`,
  ].join('\n\n');
}

/** A check that holds takes one line. Those that fail in one way share a title and a hint. */
function checksList(checks: Check[]): string {
  const width = Math.max(0, ...checks.filter(({ passed }) => passed).map(({ title }) => title.length)) + 2;
  return groups(checks, ({ title }) => title)
    .flatMap(([title, group]) => {
      const held = group
        .filter(({ passed }) => passed)
        .map(({ evidence }) => labelled([[`${green('✓')} ${title}`, evidence]], width));
      const failed = group.filter(({ passed }) => !passed);
      if (failed.length === 0) return held;
      const details = [
        ...failed.map((check) => (check.line ? `line ${check.line}: ${check.evidence}` : check.evidence)),
        ...new Set(failed.map(({ hint = '' }) => cyan(hint))),
      ];
      return [
        ...held,
        `  ${red(bold(`✗ ${title}`))}`,
        labelled(
          details.map((text) => ['', text]),
          0,
        ),
      ];
    })
    .join('\n');
}

export function gradeScreen({ passed, summary, checks }: Grade): string {
  const reviewed = checks.filter(({ simulated }) => !simulated);
  const simulated = checks.filter((check) => check.simulated);
  return [
    ...(reviewed.length > 0 ? [`${bold('Review')}\n${checksList(reviewed)}`] : []),
    ...(simulated.length > 0 ? [`${bold('Simulated')}\n${checksList(simulated)}`] : []),
    bold(passed ? green(summary) : red(summary)),
  ].join('\n\n');
}
