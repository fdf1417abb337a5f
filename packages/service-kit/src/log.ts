import { levels, type Logger, pino } from 'pino';
import { suggest } from '@stayhub/topology';
import { refuseToStart } from './refuse-to-start.ts';

export type { Logger };

const QUIET_MS = 10_000;
const WARN = 40;
const LEVELS = [...Object.keys(levels.values), 'silent'];

/**
 * JSON lines on standard output. An outage repeats one warning hundreds of times a second, so each message is
 * written once in 10 s, with the number held back in `repeats`. Keep what varies in the fields, not in the message.
 * STAYHUB_LOG_LEVEL=debug writes them all, and a line for every request.
 */
export function createLog(service: string): Logger {
  const level = process.env['STAYHUB_LOG_LEVEL']?.trim().toLowerCase() || 'info';
  if (!LEVELS.includes(level))
    refuseToStart(`STAYHUB_LOG_LEVEL cannot be "${level}": ${suggest(level, LEVELS)}`);
  const recent = new Map<string, { at: number; repeats: number }>();

  return pino({
    level,
    base: { service },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    hooks: {
      logMethod(args, write, severity) {
        const [fields, message] = args;
        if (severity < WARN || level === 'debug' || typeof message !== 'string')
          return write.apply(this, args);
        const last = recent.get(message);
        if (last && Date.now() - last.at < QUIET_MS) {
          last.repeats++;
          return;
        }
        if (recent.size > 500) recent.clear();
        recent.set(message, { at: Date.now(), repeats: 0 });
        write.call(this, { ...(fields as object), repeats: last?.repeats || undefined }, message);
      },
    },
  });
}
