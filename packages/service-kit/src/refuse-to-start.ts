import { writeSync } from 'node:fs';

/** For a setting that is wrong. Code 2 tells the supervisor that starting again will not help. */
export function refuseToStart(causeAndFix: string): never {
  writeSync(process.stderr.fd, `${causeAndFix}\n`);
  process.exit(2);
}
