import type { Command } from 'commander';
import wrapAnsi from 'wrap-ansi';

export const EXIT = { ok: 0, failed: 1, badInput: 2 } as const;

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals()['json'] === true;
}

/** Prints a command's result: as JSON after --json, and otherwise as text for a person. */
export function print<T>(command: Command, result: T, describe: (result: T) => string): void {
  console.log(wantsJson(command) ? JSON.stringify(result, null, 2) : describe(result));
}

/** A terminal would break a long line in the middle of a word. A pipe gets it whole. */
export function fitted(text: string, { isTTY, columns }: NodeJS.WriteStream, indent = 0): string {
  if (!isTTY || columns <= indent) return text;
  return wrapAnsi(text, columns - indent, { trim: false }).replaceAll('\n', `\n${' '.repeat(indent)}`);
}

/** How to run `stayhub` from where this person is: a checkout, a container or an installed package. */
export function stayhub(args: string): string {
  const { STAYHUB_NETWORK, npm_lifecycle_event: script } = process.env;
  if (STAYHUB_NETWORK === 'compose') return `docker compose exec control stayhub ${args}`;
  if (script === 'npx') return `npx stayhub ${args}`;
  return script === 'start' || script === 'stayhub' ? `npx pnpm@12 stayhub ${args}` : `stayhub ${args}`;
}
