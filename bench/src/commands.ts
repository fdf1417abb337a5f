import { execa } from 'execa';
import { command, withPlatform } from './platform.ts';
import type { Measurement, Row } from './row.ts';
import { timings } from './timings.ts';

const COMMANDS = ['--help', 'status', 'policy check resilient'];
const RUNS = 9;

export const row: Row = {
  name: 'commands',
  title: 'The quick commands',
  method: 'From starting the built command until it exits, beside an idle platform.',
  run: () =>
    withPlatform(async (platform) => {
      const measurements: Measurement[] = [];
      for (const line of COMMANDS) {
        const samples = await timings(RUNS, () => command(platform, line.split(' ')));
        measurements.push({ name: `stayhub ${line}`, unit: 'ms', samples, target: { atMost: 300 } });
      }
      const samples = await timings(RUNS, () => execa(process.execPath, ['--eval', '0']));
      return [...measurements, { name: 'Node alone', unit: 'ms', samples }];
    }),
};
