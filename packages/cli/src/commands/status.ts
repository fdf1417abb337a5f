import type { Command } from 'commander';
import colours from 'picocolors';
import { describeFault, SERVICE_NAMES, type Status } from '@stayhub/topology';
import { ControlClient } from '@stayhub/topology/client';
import { fitted, print } from '../output.ts';

export function status(program: Command): void {
  program
    .command('status')
    .description('show the policy, faults, traffic, services, breakers and alerts')
    .action(async (_options, command: Command) =>
      print(command, await new ControlClient().status(), describe),
    );
}

function describe(now: Status): string {
  const faults = Object.entries(now.faults).map(([server, fault]) => {
    const left = fault.until ? `, ${Math.ceil((fault.until - Date.now()) / 1000)}s left` : '';
    return colours.red(`${server} ${describeFault(fault)}${left}`);
  });
  const rows: [string, string[]][] = [
    ['Site', [now.ready ? now.siteUrl : `${now.siteUrl} ${colours.yellow('(not ready)')}`]],
    ['Policy', [colours.bold(now.policy)]],
    ['Faults', faults.length > 0 ? faults : ['none']],
    [
      'Traffic',
      [
        `${now.traffic === 0 ? 'off' : `${now.traffic}× Friday's`} (the gateway sees ${now.guestsPerSecond} requests/s)`,
      ],
    ],
    ['Lab', now.lab ? [now.lab] : []],
    ['Services', [services(now)]],
    ['Breakers', breakers(now)],
    [
      'Alerts',
      now.alerts.length > 0
        ? now.alerts.map((alert) => `${colours.red(alert.name)} ${alert.summary} (${alert.runbook})`)
        : ['none'],
    ],
  ];
  return rows
    .flatMap(([label, lines]) =>
      lines.map(
        (line, index) =>
          colours.dim((index === 0 ? label : '').padEnd(10)) + fitted(line, process.stdout, 10),
      ),
    )
    .join('\n');
}

function services(now: Status): string {
  return SERVICE_NAMES.map((name) => {
    const up = now.services.filter((each) => each.name === name && each.up).length;
    return up === 0
      ? colours.red(`✗ ${name} (down)`)
      : `${colours.green('✓')} ${name}${up > 1 ? ` ×${up}` : ''}`;
  }).join('  ');
}

function breakers(now: Status): string[] {
  const all = Object.entries(now.calls).filter(([, { breaker }]) => breaker !== 'none');
  const tripped = all.filter(([, { breaker }]) => breaker !== 'closed');
  if (all.length === 0) return ['none in this policy'];
  const closed = all.length - tripped.length;
  return [
    ...tripped.map(([call, { breaker }]) => colours.red(`${call} is ${breaker}`)),
    ...(closed ? [`${closed} closed`] : []),
  ];
}
