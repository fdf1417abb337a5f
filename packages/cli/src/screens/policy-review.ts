import { basename } from 'node:path';
import { groups } from 'd3-array';
import colours from 'picocolors';
import { formatDuration } from '@stayhub/topology';
import type { Finding, PolicyReview } from '@stayhub/topology/checker';
import { columns, labelled, WIDTH } from './columns.ts';

const { bold, cyan, dim, green, red } = colours;

const time = (ms: number | null): string => (ms === null ? red('forever') : formatDuration(ms));
const redIf = (bad: boolean, text: string): string => (bad ? red(text) : text);
const heading = (...cells: string[]): string[] => cells.map(bold);

function callsTable({ calls }: PolicyReview): string {
  const rows = calls.map(({ call, perSecond, timeoutMs, attempts, worstCaseMs, workersAtRisk, workers }) => [
    call,
    `${perSecond}/s`,
    timeoutMs === null ? red('none') : time(timeoutMs),
    String(attempts),
    time(worstCaseMs),
    redIf((workersAtRisk ?? Infinity) >= workers, `${workersAtRisk ?? 'all'} of ${workers}`),
  ]);
  return columns([heading('Call', 'Rate', 'Timeout', 'Attempts', 'Worst case', 'Workers at risk'), ...rows], {
    aligns: ['left', 'right', 'right', 'right', 'right', 'right'],
  });
}

/** Side by side, so that a sound policy fits on one screen. */
function pathsAndPages({ paths, pages }: PolicyReview): string {
  const rows = paths.map(({ calls, attempts, totalAttempts }, index) => {
    const page = pages[index];
    return [
      calls.join(' → '),
      redIf(totalAttempts > Math.max(...attempts), `${attempts.join(' × ')} = ${totalAttempts}`),
      '  ',
      page?.page ?? '',
      page ? redIf((page.worstCaseMs ?? Infinity) > page.budgetMs, time(page.worstCaseMs)) : '',
      page ? time(page.budgetMs) : '',
    ];
  });
  return columns([heading('Path', 'Attempts', '  ', 'Page', 'Worst case', 'Budget'), ...rows], {
    aligns: ['left', 'right', 'left', 'left', 'right', 'right'],
  });
}

function placeOf({ inherited, file = '', line, path }: Finding): string {
  return `${inherited ? `${basename(file)}:${line}` : `line ${line}`} ${path}`;
}

/** The findings of one rule. A fix that they share is said once. Short ones go beside their evidence. */
function findingsOfRule(findings: Finding[]): string {
  const widest = (text: (finding: Finding) => string): number =>
    Math.max(...findings.map((each) => text(each).length));
  const fitsOnALine =
    widest(placeOf) + widest(({ evidence }) => evidence) + widest(({ fix }) => fix) + 6 <= WIDTH;
  if (fitsOnALine && new Set(findings.map(({ fix }) => fix)).size > 1) {
    return columns(findings.map((finding) => [placeOf(finding), finding.evidence, cyan(finding.fix)]));
  }
  const rows = findings.flatMap((finding, index) => [
    [placeOf(finding), finding.evidence],
    ...(finding.fix === findings[index + 1]?.fix ? [] : [['', cyan(finding.fix)]]),
  ]);
  return labelled(rows, widest(placeOf));
}

function findingsList(findings: Finding[]): string[] {
  return groups(findings, ({ title }) => title).map(
    ([title, group]) => `${red(bold(`✗ ${title}`))}\n${findingsOfRule(group)}`,
  );
}

/** The findings may have scrolled away. The rules run gravest first. */
function tally(findings: Finding[]): string {
  return columns(
    groups(findings, ({ title }) => title).map(([title, group]) => [
      `${group.length} ×`,
      title,
      dim(`from ${placeOf(group[0]!)}`),
    ]),
    { aligns: ['right'] },
  );
}

export function reviewScreen(review: PolicyReview): string {
  const { policy, findings } = review;
  const count = `${findings.length} finding${findings.length === 1 ? '' : 's'}`;
  return [
    `${bold(policy)}, under Friday's traffic ${dim('(worked out from the call graph, not measured)')}`,
    callsTable(review),
    pathsAndPages(review),
    ...findingsList(findings),
    findings.length === 0
      ? green(bold('✓ No findings.'))
      : `${red(bold(`${count}.`))} You can still apply this policy, and watch what happens.\n${tally(findings)}`,
  ].join('\n\n');
}
