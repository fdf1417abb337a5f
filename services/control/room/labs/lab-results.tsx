import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  comparisonNotes,
  type Figure,
  formatBound,
  formatFigure,
  type LabResult,
  type SavedRun,
  type Verdict,
  VERDICT_WORDS,
} from '@stayhub/labs/model';
import { Badge } from '../ui/badge.tsx';
import { Card } from '../ui/card.tsx';
import { Icon } from '../ui/icon.tsx';
import { Problems } from '../ui/problems.tsx';
import { useResource } from '../ui/use-task.ts';

const LOOKS = {
  pass: { tone: 'good', icon: 'check' },
  fail: { tone: 'bad', icon: 'cross' },
  inconclusive: { tone: 'warn', icon: 'warning' },
} as const;

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });

function VerdictBadge({ verdict }: { verdict: Verdict }): VNode {
  return <Badge {...LOOKS[verdict]}>{VERDICT_WORDS[verdict]}</Badge>;
}

/** One lab's saved runs, the newest first. */
export function LabResults({ runs }: { runs: SavedRun[] }): VNode {
  const [index, setIndex] = useState(0);
  const saved = runs[index] ?? runs[0]!;
  const { result, problems } = useResource<LabResult>(`labs/results/${saved.id}`);
  return (
    <Card
      title={saved.simulated ? 'Simulated result' : 'Measured result'}
      class="sheet lab-result"
      note={<VerdictBadge verdict={saved.verdict} />}
      aside={
        <>
          <select
            aria-label="Run"
            value={index}
            onChange={({ currentTarget }) => setIndex(Number(currentTarget.value))}
          >
            {runs.map(({ id, savedAt, simulated }, each) => (
              <option key={id} value={each}>
                {WHEN.format(new Date(savedAt))}, {simulated ? 'simulated' : 'live'}
              </option>
            ))}
          </select>
          <a class="button" href={saved.reportUrl} target="_blank" rel="noreferrer">
            <Icon name="external" /> Open the report
          </a>
        </>
      }
    >
      <Problems problems={problems} />
      {result?.explanation && <p class="prose">{result.explanation}</p>}
      {result &&
        comparisonNotes(result).map(({ text, isShort }) => (
          <p key={text} class={isShort ? 'callout warn' : 'prose'}>
            {text}
          </p>
        ))}
      {[...new Set(result?.arms.flatMap(({ machine }) => machine?.reasons ?? []))].map((reason) => (
        <p key={reason} class="callout warn">
          {reason}
        </p>
      ))}
      {result && <Figures result={result} />}
    </Card>
  );
}

function Figures({ result: { arms } }: { result: LabResult }): VNode {
  const figures = arms[0]?.figures ?? [];
  return (
    <div class="table-scroll" tabindex={0} role="group" aria-label="Figures">
      <table>
        <thead>
          <tr>
            <th>Figure</th>
            {arms.map(({ name, title }) => (
              <th key={name}>{title}</th>
            ))}
          </tr>
        </thead>
        {[...new Set(figures.map(({ group }) => group))].map((group) => (
          <tbody key={group}>
            <tr>
              <th scope="rowgroup" colSpan={arms.length + 1}>
                {group}
              </th>
            </tr>
            {figures.map(
              (figure, row) =>
                figure.group === group && (
                  <tr key={figure.key}>
                    <th scope="row">{figure.label}</th>
                    {arms.map((arm) => (
                      <Cell key={arm.name} figure={arm.figures[row]!} />
                    ))}
                  </tr>
                ),
            )}
          </tbody>
        ))}
      </table>
    </div>
  );
}

function Cell({ figure }: { figure: Figure }): VNode {
  const { unit, bound, met } = figure;
  return (
    <td>
      <b>{formatFigure(figure)}</b>{' '}
      {bound && (
        <Badge {...LOOKS[met ? 'pass' : 'fail']}>
          {met ? '' : 'expected '}
          {formatBound(bound, unit)}
        </Badge>
      )}
    </td>
  );
}
