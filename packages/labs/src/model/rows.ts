import type { Figure, LabResult } from './result.ts';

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
