import Table, { type HorizontalAlignment } from 'cli-table3';

/** Wider lines are hard to follow, and on a projector they wrap. */
export const WIDTH = Math.max(60, Math.min(110, process.stdout.columns || 100));

const BORDERS = ['top', 'bottom', 'mid', 'left', 'right'].flatMap((edge) =>
  ['', '-mid', '-left', '-right'].map((part) => [edge + part, '']),
);
export const NO_BORDERS = { ...Object.fromEntries(BORDERS), middle: '' };
const GAP = 2;
/** The table cuts off a word that is wider than its column, and a setting's path is one word. */
const NARROWEST_TEXT = 48;

/** Lines up rows with no borders. A column that is given a width wraps at words. */
export function columns(
  rows: string[][],
  { widths = [], aligns = [] }: { widths?: (number | null)[]; aligns?: HorizontalAlignment[] } = {},
): string {
  const table = new Table({
    chars: NO_BORDERS,
    style: { 'padding-left': GAP, 'padding-right': 0, head: [], border: [] },
    colWidths: widths,
    colAligns: aligns,
    wordWrap: true,
  });
  table.push(...rows);
  return table.toString().replace(/ +$/gm, '');
}

/** A column of labels, and beside it text that wraps to fit the screen. */
export function labelled(rows: string[][], labelWidth: number): string {
  return columns(rows, { widths: [labelWidth + GAP, Math.max(NARROWEST_TEXT, WIDTH - labelWidth - GAP)] });
}
