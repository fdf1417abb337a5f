import { type Figure, formatBound, formatFigure } from '../plans/kit.js';

export interface SummaryData {
  metrics: Record<string, { values: Record<string, number> } | undefined>;
}

export function valueOf(data: SummaryData, metric: string, statistic: string): number | undefined {
  return data.metrics[metric]?.values[statistic];
}

export function droppedLine(data: SummaryData): string {
  const dropped = valueOf(data, 'dropped_iterations', 'count') ?? 0;
  return dropped === 0 ? 'k6 sent every guest.' : `k6 could not keep up: it dropped ${dropped} iterations.`;
}

export function figureLines(figures: Figure[]): string[] {
  const width = Math.max(...figures.map(({ label }) => label.length)) + 2;
  return figures.flatMap((figure, index) => {
    const { group, label, unit, bound, met } = figure;
    const mark = bound ? (met ? '✓' : '✗') : ' ';
    const needs = bound && !(met && bound.is) ? `needs ${formatBound(bound, unit)}` : '';
    const line = `  ${mark} ${label.padEnd(width)}${formatFigure(figure).padStart(8)}  ${needs}`.trimEnd();
    return group === figures[index - 1]?.group ? [line] : ['', group, line];
  });
}
