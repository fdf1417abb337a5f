// Values as people type them: `300 ms`, `0.3s`, `10 %`, `Full`, or any of these in curly quotes.

import * as z from 'zod';
import { formatDuration } from '../format.ts';
import { suggest } from '../input-error.ts';
import { LIMITS } from '../limits.ts';

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, sec: 1000, m: 60_000, min: 60_000, h: 3_600_000 };
const QUANTITY = /^(\d+(?:\.\d+)?|\.\d+)\s*([a-z%]*)$/;
const GAP = /^(\?+|_+|\.{3}|…|todo|<.*>)?$/;

/** Thrown by a reader, with the cause and the fix. */
class Unreadable extends Error {}

export function refuse(message: string): never {
  throw new Unreadable(message);
}

/** A schema for one scalar. `read` gets it as trimmed, lower-case text, and returns its value or calls `refuse`. */
export function scalar<T>(example: string, read: (text: string) => T): z.ZodType<T> {
  return z.unknown().transform((value, context) => {
    try {
      if (value === undefined) refuse(`is missing: add it, such as ${example}`);
      if (typeof value === 'object' && value !== null) refuse(`takes a single value, such as ${example}`);
      const text = String((value as string | number | boolean | null) ?? '').slice(0, 100);
      const plain = text
        .replace(/[“”„‘’]/g, '')
        .trim()
        .toLowerCase();
      // An exercise's gap gets no example, which would be its answer.
      if (GAP.test(plain)) refuse(`is still a gap: fill it in${plain ? '' : `, such as ${example}`}`);
      return read(plain);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      context.addIssue({ code: 'custom', message: error.message });
      return z.NEVER;
    }
  });
}

export function readDuration(text: string, minMs = 1, maxMs: number = LIMITS.durationMs): number {
  const [, amount, unit = ''] = QUANTITY.exec(text) ?? [];
  if (amount && !unit && Number(amount) > 0)
    refuse(`${amount} needs a unit: write ${amount}ms or ${amount}s`);
  const unitMs = Object.hasOwn(UNIT_MS, unit) ? UNIT_MS[unit] : undefined;
  if (!amount || (unit && !unitMs)) refuse(`"${text}" is not a duration: write it like 300ms, 1.5s or 2m`);
  const ms = Number((Number(amount) * (unitMs ?? 1)).toFixed(3));
  if (ms < minMs || ms > maxMs)
    refuse(`must be from ${formatDuration(minMs)} to ${formatDuration(maxMs)}, not ${text}`);
  return ms;
}

/** Reads `10%` as 0.1. */
export function readPercent(text: string, minPercent: number, maxPercent = 100): number {
  const [, amount, unit] = QUANTITY.exec(text) ?? [];
  if (amount && !unit) {
    const percent = Number(amount) < 1 ? Number((Number(amount) * 100).toPrecision(6)) : amount;
    refuse(`${amount} needs a percent sign: write ${percent}%`);
  }
  if (unit !== '%') refuse(`"${text}" is not a percentage: write it like 10%`);
  const percent = Number(amount);
  if (percent < minPercent || percent > maxPercent)
    refuse(`must be from ${minPercent}% to ${maxPercent}%, not ${text}`);
  return percent / 100;
}

export function readWhole(text: string, min: number, max: number, orElse = ''): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  return refuse(`must be a whole number from ${min} to ${max}${orElse && `, or ${orElse}`}, not ${text}`);
}

export function readWord<T extends string>(text: string, words: readonly T[]): T {
  return (
    words.find((word) => word.toLowerCase() === text) ??
    refuse(`unknown value "${text}", ${suggest(text, words)}`)
  );
}

export const duration = (minMs?: number, maxMs?: number, example = '300ms'): z.ZodType<number> =>
  scalar(example, (text) => readDuration(text, minMs, maxMs));

export const whole = (min: number, max: number, example = Math.max(min, 2)): z.ZodType<number> =>
  scalar(String(example), (text) => readWhole(text, min, max));

export const word = <T extends string>(words: readonly T[]): z.ZodType<T> =>
  scalar(words[0] ?? '', (text) => readWord(text, words));

export const flag: z.ZodType<boolean> = scalar('true', (text) => {
  if (['true', 'yes', 'on'].includes(text)) return true;
  return ['false', 'no', 'off'].includes(text) ? false : refuse(`must be true or false, not ${text}`);
});
