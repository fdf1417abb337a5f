import colours from 'picocolors';
import type { Progress } from '@stayhub/labs/model';

const MAX_CELLS = 30;
const PHASES: Record<Progress['phase'], string> = {
  'warm-up': 'warming up',
  healthy: 'healthy',
  fault: 'FAULT',
  after: 'fixed',
  settling: 'settling',
};

const LEGEND = `${colours.green('█')} good  ${colours.yellow('▆')} fallbacks or some failures  ${colours.red('▁')} mostly failing`;

/** A cell's shape says the same as its colour, for those who cannot see the colour. */
function cellOf({ good, degraded, bad }: Progress['guests']): string {
  const all = good + degraded + bad;
  if (all === 0) return colours.dim('·');
  if (bad >= all / 2) return colours.red('▁');
  return degraded + bad > all / 10 ? colours.yellow('▆') : colours.green('█');
}

/** On a terminal, a line for each arm that grows by the second. Elsewhere, a few lines for each arm. */
export class ProgressLines {
  readonly #out: NodeJS.WriteStream;
  #last: Progress | undefined;
  #cells: string[] = [];
  #hasLegend = false;
  /** Where the line's account of the latest second begins. */
  #stateAt = 0;

  constructor(out: NodeJS.WriteStream) {
    this.#out = out;
  }

  show(progress: Progress): void {
    const { arm, phase, second, seconds, guests, busy, workers } = progress;
    if (this.#last && this.#last.arm !== arm) this.end();
    const isNews =
      this.#last?.phase !== phase || (second % Math.ceil(seconds / 5) === 0 && this.#last.second !== second);
    this.#last = progress;

    const all = guests.good + guests.degraded + guests.bad;
    const good = all > 0 ? `${Math.round((100 * (all - guests.bad)) / all)}% good` : 'no answer';
    const fallbacks = guests.degraded > 0 ? ` (${Math.round((100 * guests.degraded) / all)}% fallback)` : '';
    const isMeasuring = phase !== 'warm-up' && phase !== 'settling';
    const state = isMeasuring
      ? `${String(second).padStart(String(seconds).length)} s ${PHASES[phase].padEnd(7)} ${good.padStart(9)}${fallbacks}, ${busy}/${workers} busy`
      : PHASES[phase];
    const name = arm.padEnd(12);
    if (!this.#out.isTTY) {
      if (isNews) this.#out.write(`${name} ${state}\n`);
      return;
    }

    if (!this.#hasLegend) this.#out.write(`${' '.repeat(name.length)} ${LEGEND}\n`);
    this.#hasLegend = true;
    const width = Math.min(seconds, MAX_CELLS);
    if (isMeasuring) this.#cells[Math.ceil((second * width) / seconds) - 1] = cellOf(guests);
    const rest = colours.dim('·'.repeat(width - this.#cells.length));
    // A line that wrapped could not be drawn over.
    const room = Math.max(0, (this.#out.columns || 80) - name.length - width - 3);
    this.#stateAt = name.length + 1 + width;
    this.#out.cursorTo(0);
    this.#out.write(`${name} ${this.#cells.join('')}${rest} ${state.slice(0, room)}`);
    this.#out.clearLine(1);
  }

  end(): void {
    if (this.#last && this.#out.isTTY) {
      // Left there, the last second would read as the arm's result.
      this.#out.cursorTo(this.#stateAt);
      this.#out.clearLine(1);
      this.#out.write('\n');
    }
    this.#last = undefined;
    this.#cells = [];
  }
}
