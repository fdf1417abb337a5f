import { stripVTControlCharacters } from 'node:util';
import Table from 'cli-table3';
import colours from 'picocolors';
import wrapAnsi from 'wrap-ansi';
import {
  comparisonNotes,
  type Figure,
  figureGroups,
  formatBound,
  formatFigure,
  type LabResult,
  type LabSummary,
  machineAdvice,
  type Verdict,
  VERDICT_WORDS,
} from '@stayhub/labs/model';
import { stayhub } from '../output.ts';
import { NO_BORDERS } from '../screens/columns.ts';

const PAINT: Record<Verdict, (text: string) => string> = {
  pass: colours.green,
  fail: colours.red,
  inconclusive: colours.yellow,
};

const LEAST_LABEL_WIDTH = 24;

const screenWidth = (): number => Math.max(60, Math.min(process.stdout.columns || 100, 100));
const wrap = (text: string, width = screenWidth()): string => wrapAnsi(text, width);

function table(rows: string[][]): string {
  const layout = new Table({
    chars: NO_BORDERS,
    style: { 'padding-left': 0, 'padding-right': 2, head: [], border: [] },
  });
  layout.push(...rows);
  return layout.toString().replace(/ +$/gm, '');
}

function lengthOf({ only, seconds }: LabSummary): string {
  if (only === 'simulator') return 'simulator only';
  return only === 'live' ? `${seconds} s, live only` : `${seconds} s`;
}

export function describeLabs(labs: LabSummary[]): string {
  const width = screenWidth() - Math.max(...labs.map(({ name }) => name.length)) - 4;
  const rows = labs.map((lab) => [
    colours.cyan(lab.name),
    `${colours.bold(lab.title)} ${colours.dim(`(${lengthOf(lab)})`)}\n${wrap(lab.question, width)}`,
  ]);
  return `${table(rows)}\n\nPredict the answer, then: ${stayhub('lab run friday')}`;
}

export function describeStart({ title, question, arms }: LabSummary): string {
  const rows = arms.map((arm) => [`  ${colours.cyan(arm.name)}`, arm.title]);
  return `${colours.bold(title)}\n${wrap(`Predict: ${question}`)}\n\n${table(rows)}\n`;
}

/** The bound goes beside the value, or on a narrow screen below it. */
function cell(figure: Figure, gap: string): string {
  const { unit, bound, met } = figure;
  const text = wrap(formatFigure(figure), 26);
  if (!bound) return `  ${text}`;
  // The tick means "as predicted", and what is predicted is often an outage, so the value is not green.
  const tick = colours.green('✓');
  if (met && bound.is) return `${tick} ${text}`;
  const must = wrap(formatBound(bound, unit), 26);
  return met
    ? `${tick} ${text}${gap}${colours.dim(`(${must})`)}`
    : colours.red(`✗ ${text}${gap}needs ${must}`);
}

function figureTable(result: LabResult, gap = ' '): string {
  const { arms, simulated } = result;
  const groups = figureGroups(result);
  const names = arms.map(({ name }) => `  ${colours.bold(colours.cyan(name))}`);
  const cellsOf = (figures: Figure[]): string[] => figures.map((figure) => cell(figure, gap));
  const values = table([names, ...groups.flatMap(({ rows }) => rows.map(({ figures }) => cellsOf(figures)))]);
  const room =
    screenWidth() -
    2 -
    Math.max(
      ...stripVTControlCharacters(values)
        .split('\n')
        .map((line) => line.length),
    );
  if (room < LEAST_LABEL_WIDTH && gap === ' ') return figureTable(result, '\n  ');

  const labelWidth = Math.max(LEAST_LABEL_WIDTH, room);
  return table([
    [simulated ? colours.yellow('Simulated, not measured') : '', ...names],
    ...groups.flatMap(({ title, rows }) => [
      [colours.bold(wrap(title, labelWidth)), ...names.map(() => '')],
      ...rows.map(({ label, figures }) => [
        wrap(label, labelWidth - 2).replace(/^/gm, '  '),
        ...cellsOf(figures),
      ]),
    ]),
  ]);
}

export function describeResult(result: LabResult, report: string): string {
  const { arms, verdict, explanation } = result;
  const failed = arms.filter((arm) => arm.verdict === 'fail').map(({ name }) => name);
  const summary = {
    pass: `PASS: ${VERDICT_WORDS.pass}.`,
    fail: `FAIL: ${failed.join(' and ')} did not show what the lab predicts.`,
    inconclusive: 'NO VERDICT.',
  }[verdict];
  const advice = machineAdvice(result);
  return [
    `\n${colours.dim(wrap(result.setup))}`,
    figureTable(result),
    colours.dim('✓ is within what the lab predicts, shown in brackets. Some arms are predicted to fail.'),
    colours.bold(PAINT[verdict](summary)),
    explanation && wrap(explanation),
    ...comparisonNotes(result).map(({ text, isShort }) =>
      colours.bold((isShort ? colours.red : colours.green)(wrap(text))),
    ),
    advice && (verdict === 'inconclusive' ? wrap(advice) : colours.dim(wrap(advice))),
    `Report: ${report}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
