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
    const isMeasuring = phase !== 'warm-up' && phase !== 'settling';
    const state = isMeasuring
      ? `${String(second).padStart(String(seconds).length)} s ${PHASES[phase].padEnd(7)} ${good.padStart(9)}, ${busy}/${workers} busy`
      : PHASES[phase];
    const name = arm.padEnd(12);
    if (!this.#out.isTTY) {
      if (isNews) this.#out.write(`${name} ${state}\n`);
      return;
    }

    const width = Math.min(seconds, MAX_CELLS);
    if (isMeasuring) this.#cells[Math.ceil((second * width) / seconds) - 1] = cellOf(guests);
    const rest = colours.dim('·'.repeat(width - this.#cells.length));
    // A line that wrapped could not be drawn over.
    const room = Math.max(0, (this.#out.columns || 80) - name.length - width - 3);
    this.#out.cursorTo(0);
    this.#out.write(`${name} ${this.#cells.join('')}${rest} ${state.slice(0, room)}`);
    this.#out.clearLine(1);
  }

  end(): void {
    if (this.#last && this.#out.isTTY) this.#out.write('\n');
    this.#last = undefined;
    this.#cells = [];
  }
}
