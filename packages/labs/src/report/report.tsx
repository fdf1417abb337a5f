// One HTML file with no script and nothing to fetch, so it can be mailed, printed or opened in ten years.

import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import {
  type Chart,
  comparisonNotes,
  type Difference,
  type Figure,
  figureGroups,
  formatBound,
  formatFigure,
  formatValue,
  type LabResult,
  machineAdvice,
  type Verdict,
  VERDICT_WORDS,
} from '../model/index.ts';
import { plotArm } from './plot.ts';
import { STYLE } from './style.ts';

const DIFFERENCES_SHOWN = 8;

interface Props {
  result: LabResult;
}

export function renderReport(result: LabResult): string {
  return `<!doctype html>${renderToString(<Report result={result} />)}`;
}

function Report({ result }: Props): JSX.Element {
  const { title, lab, question, explanation, setup, simulated, seed, scale, startedAt, charts } = result;
  const advice = machineAdvice(result);
  const when = startedAt && `${startedAt.slice(0, 16).replace('T', ' ')} UTC`;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>{`${title} · StayHub lab`}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <main>
          <p class="quiet">
            {[
              `StayHub lab ${lab}`,
              when && `measured ${when}`,
              `seed ${seed}`,
              scale !== 1 && `scale ${scale}`,
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <header>
            <h1>{title}</h1>
            <Badge verdict={result.verdict} />
            {simulated && <span class="badge">simulated, not measured</span>}
          </header>
          <p class="quiet">{setup}</p>
          <div class="card">
            <p class="question">{question}</p>
            {explanation && <p>{explanation}</p>}
            {result.verdict === 'fail' && (
              <p>This run did not show what the lab predicts. The figures that missed are marked ✗ below.</p>
            )}
          </div>
          {comparisonNotes(result).map(({ text, isShort }) => (
            <p class={isShort ? 'card warning' : 'card'}>{text}</p>
          ))}
          {advice && <p class={result.verdict === 'inconclusive' ? 'card warning' : 'quiet'}>{advice}</p>}
          {charts.slice(0, 2).map((chart) => (
            <Panels chart={chart} result={result} />
          ))}
          <h2>Figures and verdicts</h2>
          <Figures result={result} />
          {charts.length > 2 && <h2>At the dependency</h2>}
          {charts.slice(2).map((chart) => (
            <Panels chart={chart} result={result} />
          ))}
          <Policies result={result} />
          {!simulated && <Machine result={result} />}
          <p class="quiet">
            A request is good when it gets a 2xx within its page's budget. The hotels and their guests are
            made up.
          </p>
        </main>
      </body>
    </html>
  );
}

function Badge({ verdict }: { verdict: Verdict | null }): JSX.Element {
  return <span class={`badge ${verdict ?? ''}`}>{verdict ? VERDICT_WORDS[verdict] : 'for comparison'}</span>;
}

function Panels({ chart, result }: Props & { chart: Chart }): JSX.Element {
  const colours = new Map(chart.series.map(({ name, colour }) => [name, colour]));
  return (
    <section class="card" tabIndex={0}>
      <h2 class="chart">
        {chart.title} <span class="quiet">{chart.note}</span>
      </h2>
      <ul class="legend">
        {[...colours].map(([name, colour]) => (
          <li>
            <i style={{ background: colour }} />
            {name}
          </li>
        ))}
      </ul>
      <div class="arms">
        {result.arms.map(({ name }) => (
          <div>
            <p class="arm-name">{name}</p>
            <div role="img" aria-label={`${chart.title}, in the arm ${name}`}>
              <div aria-hidden="true" dangerouslySetInnerHTML={{ __html: plotArm(chart, name, result) }} />
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}

function ArmsHead({ result, detailed }: Props & { detailed?: boolean }): JSX.Element {
  return (
    <thead>
      <tr>
        <td />
        {result.arms.map(({ name, title, verdict }) => (
          <th scope="col">
            {name} {detailed && <Badge verdict={verdict} />}
            {detailed && <p class="quiet">{title}</p>}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Figures({ result }: Props): JSX.Element {
  return (
    <div class="card" tabIndex={0}>
      <table>
        <ArmsHead result={result} detailed />
        {figureGroups(result).map(({ title, rows }) => (
          <tbody>
            <tr>
              <th scope="rowgroup" colSpan={result.arms.length + 1}>
                {title}
              </th>
            </tr>
            {rows.map(({ label, figures }) => (
              <tr>
                <th scope="row">{label}</th>
                {figures.map((figure) => (
                  <FigureCell figure={figure} />
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}

function FigureCell({ figure }: { figure: Figure }): JSX.Element {
  const { unit, bound, met } = figure;
  if (!bound) return <td>{formatFigure(figure)}</td>;
  return (
    <td class={met ? 'met' : 'missed'}>
      <b>{formatFigure(figure)}</b>
      <span class="bound">{`${met ? '✓' : '✗'} ${met && bound.is ? '' : formatBound(bound, unit)}`}</span>
    </td>
  );
}

function Policies({ result }: Props): JSX.Element | null {
  const { arms, differences } = result;
  if (!arms.some(({ policy }) => policy) && differences.length === 0) return null;
  const rest = differences.slice(DIFFERENCES_SHOWN);
  return (
    <>
      <h2>{differences.length > 0 ? 'How the policies differ' : 'The policy'}</h2>
      <div class="card" tabIndex={0}>
        {differences.length > 0 && (
          <Settings result={result} rows={differences.slice(0, DIFFERENCES_SHOWN)} />
        )}
        {rest.length > 0 && (
          <details>
            <summary>{rest.length} more</summary>
            <Settings result={result} rows={rest} />
          </details>
        )}
        {arms.map(
          ({ name, policy }) =>
            policy && (
              <details>
                <summary>The whole policy of {name}</summary>
                <pre>{policy.yaml}</pre>
              </details>
            ),
        )}
      </div>
    </>
  );
}

function Settings({ result, rows, plain }: Props & { rows: Difference[]; plain?: boolean }): JSX.Element {
  return (
    <table class={plain ? undefined : 'settings'}>
      <ArmsHead result={result} />
      <tbody>
        {rows.map(({ setting, values }) => (
          <tr>
            <th scope="row">{setting}</th>
            {values.map((value) => (
              <td>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Machine({ result }: Props): JSX.Element {
  const reports = result.arms.flatMap(({ machine }) => machine ?? []);
  const rows: Difference[] = [
    {
      setting: 'Kept up',
      values: reports.map(({ keptUp, strained }) => (!keptUp ? 'no' : strained ? 'under strain' : 'yes')),
    },
    { setting: 'Guests sent late', values: reports.map(({ lateShare }) => formatValue(lateShare, 'share')) },
    {
      setting: 'Usual event-loop delay',
      values: reports.map(({ usualDelayMs }) => formatValue(usualDelayMs, 'ms')),
    },
    {
      setting: 'Longest stall',
      values: reports.map(({ longestStallMs }) => formatValue(longestStallMs, 'ms')),
    },
  ];
  return (
    <>
      <h2>The machine</h2>
      <div class="card" tabIndex={0}>
        <Settings result={result} rows={rows} plain />
      </div>
    </>
  );
}
