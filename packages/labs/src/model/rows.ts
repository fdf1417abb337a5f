import { formatBound, formatFigure } from './format.ts';
import type { Figure, LabResult } from './result.ts';
import { judged } from './verdict.ts';

interface FigureGroup {
  title: string;
  /** One figure for each arm. */
  rows: { label: string; figures: Figure[] }[];
}

/** The figures as a table with the arms side by side. */
export function figureGroups({ arms }: Pick<LabResult, 'arms'>): FigureGroup[] {
  const first = arms[0]?.figures ?? [];
  return [...new Set(first.map(({ group }) => group))].map((title) => ({
    title,
    rows: first
      .filter(({ group }) => group === title)
      .map(({ key, label }) => ({
        label,
        figures: arms.flatMap((arm) => arm.figures.filter((each) => each.key === key)),
      })),
  }));
}

/** The verdict leaves out an arm that has no bounds, so this holds it against the least that the last arm must show. */
export function comparisonNotes({ arms }: Pick<LabResult, 'arms'>): { text: string; isShort: boolean }[] {
  const model = arms.findLast(({ verdict }) => verdict !== null);
  const floors = (model?.figures ?? []).filter(
    ({ unit, bound }) => unit === 'share' && bound?.min && bound.max === undefined,
  );
  return arms
    .filter(({ verdict, policy }) => verdict === null && policy)
    .map(({ name, figures }) => {
      const misses = floors.flatMap(({ key, bound = {} }) =>
        figures
          .filter((figure) => figure.key === key)
          .map((figure) => judged(figure, bound))
          .filter(({ met }) => !met)
          .map((miss) => `${miss.label} ${formatFigure(miss)} (needs ${formatBound(bound, miss.unit)})`),
      );
      const outcome =
        misses.length > 0
          ? ` It falls short of ${model?.name}. ${misses.join('; ')}.`
          : floors.length > 0
            ? ` It reaches every share that ${model?.name} has to.`
            : '';
      return { text: `The verdict is not about the arm "${name}".${outcome}`, isShort: misses.length > 0 };
    });
}

/** What to tell someone whose machine lagged, if it did. */
export function machineAdvice({ arms, verdict, scale }: LabResult): string | undefined {
  const lagged = arms.flatMap(({ name, machine }) =>
    machine?.strained ? [`${name}: ${machine.reasons.join('; ')}`] : [],
  );
  if (lagged.length === 0) return undefined;
  if (verdict !== 'inconclusive')
    return `The machine was under strain, though not enough to change the verdict (${lagged.join('. ')}).`;
  const smaller = scale > 0.4 ? `run it with --scale 0.4, ` : '';
  return `The machine could not keep up (${lagged.join('. ')}). That says nothing about the policies. Close other programs, ${smaller}or use --simulate.`;
}
