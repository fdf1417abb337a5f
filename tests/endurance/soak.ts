// pnpm test:soak [MINUTES] [SCALE]: traffic with faults coming and going. Memory, sockets, timers and series must stay flat.

import { setTimeout as sleep } from 'node:timers/promises';
import { median } from 'd3-array';
import { ask } from '../support/http.ts';
import { startPlatform } from '../support/platform.ts';
import { EVERY_FAULT } from './faults.ts';
import { lowestDuring } from './lowest.ts';

const [minutes = 30, scale = 1] = process.argv.slice(2).map(Number);
const ROUND_MINUTES = 3;
const FAULTS_A_ROUND = 6;

/** What is watched, and how far it may rise between the early rounds and the late ones. */
const GAUGES = [
  { title: 'RSS MB', name: 'process_resident_memory_bytes', unit: 2 ** 20, share: 0.1, slack: 10 },
  { title: 'heap MB', name: 'nodejs_heap_size_used_bytes', unit: 2 ** 20, share: 0.1, slack: 5 },
  { title: 'sockets', name: 'stayhub_open_sockets', unit: 1, share: 0.2, slack: 30 },
  { title: 'timers', name: 'stayhub_pending_timers', unit: 1, share: 0.2, slack: 10 },
  { title: 'series', name: undefined, unit: 1, share: 0, slack: 0 },
];

const platform = await startPlatform();
const { control } = platform;
const seconds = (count: number) => sleep(count * 1000);

async function read(metricsUrl: string) {
  const series = (await ask(metricsUrl)).text.split('\n').filter((line) => line && !line.startsWith('#'));
  return GAUGES.map(({ name, unit }) =>
    name ? Number(series.find((line) => line.startsWith(`${name} `))?.split(' ')[1]) / unit : series.length,
  );
}

async function playRound(round: number) {
  await control.applyPolicy({ name: 'friday' });
  await control.injectFault('reviews', { kind: 'slow', latency: '8s' });
  await seconds(35);
  await control.applyPolicy({ name: 'resilient' });
  await seconds(15);
  for (let turn = 0; turn < FAULTS_A_ROUND; turn++) {
    // 11 has no factor in common with the number of faults, so this visits them all.
    const { server, fault } = EVERY_FAULT[((round * FAULTS_A_ROUND + turn) * 11) % EVERY_FAULT.length]!;
    await control.clearFault();
    await control.injectFault(server, fault);
    await seconds(12);
  }
  await control.clearFault();
  // Long enough for breakers to close, and for idle connections to.
  await seconds(58);
}

try {
  const { services } = await control.setTraffic(scale);
  const processes = [{ name: 'control', metricsUrl: `${platform.controlUrl}/metrics` }, ...services];
  const rounds: number[][][] = [];
  for (let round = 0; round < Math.max(3, minutes / ROUND_MINUTES); round++) {
    const playing = playRound(round);
    const readings = await Promise.all(
      processes.map(({ metricsUrl }) => lowestDuring(playing, () => read(metricsUrl))),
    );
    rounds.push(readings);
    const totals = GAUGES.map(
      ({ title }, gauge) => `${title} ${Math.round(readings.reduce((sum, each) => sum + each[gauge]!, 0))}`,
    );
    console.log(`minute ${(round + 1) * ROUND_MINUTES}: ${totals.join(', ')}`);
  }

  // The first round is left out: code is still being loaded and compiled.
  const third = Math.floor(rounds.length / 3);
  const [early, late] = [rounds.slice(1, 1 + third), rounds.slice(-third)];
  const table = processes.map(({ name }, index) => {
    const cells = GAUGES.map(({ title, share, slack }, gauge) => {
      const [from = NaN, to = NaN] = [early, late].map((part) =>
        median(part, (round) => round[index]![gauge]),
      );
      const isFlat = to <= from * (1 + share) + slack;
      if (!isFlat) process.exitCode = 1;
      return [title, `${Math.round(from)} → ${Math.round(to)}${isFlat ? '' : ' GROWS'}`];
    });
    return [name, Object.fromEntries(cells)];
  });
  console.table(Object.fromEntries(table));

  const restarted = (await control.status()).services.filter(
    ({ pid }) => !services.some((first) => first.pid === pid),
  );
  const audit = await platform.stayhub('audit');
  console.log(`${audit.stdout}\nRestarted: ${restarted.map(({ name }) => name).join(', ') || 'none'}`);
  if (restarted.length > 0 || audit.code !== 0) process.exitCode = 1;
} finally {
  await platform.stop();
}
