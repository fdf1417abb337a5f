import type { Bound } from './lab.ts';
import type { Figure, Unit, Verdict } from './result.ts';

export const VERDICT_WORDS: Record<Verdict, string> = {
  pass: 'as predicted',
  fail: 'not as predicted',
  inconclusive: 'no verdict: the machine could not keep up',
};

/** Groups thousands itself, because k6 has no `Intl`. */
function number(value: number, decimals: number): string {
  return String(Number(value.toFixed(decimals))).replace(/(?<!\..*)\B(?=(\d{3})+(?!\d))/g, ',');
}

export function formatValue(value: Figure['value'], unit: Unit): string {
  if (value === null) return 'no data';
  if (typeof value === 'string') return value;
  if (unit === 'share') return `${number(value * 100, 1)}%`;
  if (unit === 'ratio') return `${number(value, 2)}×`;
  if (unit === 'ms') return value < 1000 ? `${number(value, 0)} ms` : `${number(value / 1000, 1)} s`;
  return number(value, value < 10 ? 1 : 0) + (unit === 'per-second' ? '/s' : '');
}

/** A near miss must not be rounded onto the bound that it missed: 98.96% reads `< 99%`. */
export function formatFigure({
  value,
  unit,
  bound,
  met,
}: Pick<Figure, 'value' | 'unit' | 'bound' | 'met'>): string {
  const text = formatValue(value, unit);
  if (met !== false || typeof value !== 'number') return text;
  const edge = [bound?.min, bound?.max].find(
    (each) => each !== undefined && formatValue(each, unit) === text,
  );
  return edge === undefined ? text : `${value < edge ? '<' : '>'} ${text}`;
}

/** Such as `≥ 99%`. */
export function formatBound({ min, max, is }: Bound, unit: Unit): string {
  if (is !== undefined) return is;
  if (min === undefined) return `≤ ${formatValue(max ?? null, unit)}`;
  if (max === undefined) return `≥ ${formatValue(min, unit)}`;
  return min === max
    ? `= ${formatValue(min, unit)}`
    : `${formatValue(min, unit)} to ${formatValue(max, unit)}`;
}
