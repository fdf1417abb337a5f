// What `stayhub doctor` looks at.

import { execFile } from 'node:child_process';
import { statfs } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import { promisify } from 'node:util';
import { underCompose } from '@stayhub/topology';
import { checkedPort, ControlClient } from '@stayhub/topology/client';
import { dataPath, prepareDataFolder } from '@stayhub/topology/shipped';
import { NODE_FIX, nodeIsTooOld } from './node-version.ts';
import { requireFreePort } from './ports.ts';

export interface Check {
  name: string;
  /** A `note` is about something optional. */
  verdict: 'ok' | 'note' | 'problem';
  found: string;
  fix?: string;
}

type Finding = Omit<Check, 'name'>;

const GB = 1024 ** 3;

export function examine(): Promise<Check[]> {
  const checks: Record<string, () => Finding | Promise<Finding>> = {
    Node: node,
    Ports: ports,
    Memory: memory,
    'Data folder': dataFolder,
    // From inside a container, the laptop's tools cannot be seen.
    ...(!underCompose(process.env) && { Docker: docker, k6 }),
  };
  return Promise.all(
    Object.entries(checks).map(async ([name, check]): Promise<Check> => {
      try {
        return { name, ...(await check()) };
      } catch (error) {
        return { name, verdict: 'problem', found: (error as Error).message };
      }
    }),
  );
}

function node(): Finding {
  const found = process.versions.node;
  return nodeIsTooOld() ? { verdict: 'problem', found, fix: NODE_FIX } : { verdict: 'ok', found };
}

async function ports(): Promise<Finding> {
  const control = new ControlClient();
  const running = await control.status().catch(() => undefined);
  if (running?.siteUrl)
    return { verdict: 'ok', found: `StayHub is running on them, with its site at ${running.siteUrl}` };
  await requireFreePort('gateway');
  await requireFreePort('control');
  const found = `${checkedPort('gateway')} and ${checkedPort('control')} are free`;
  try {
    await requireFreePort('grafana');
    await requireFreePort('prometheus');
    return { verdict: 'ok', found };
  } catch (error) {
    return { verdict: 'note', found, fix: `Only with Docker: ${(error as Error).message}` };
  }
}

function memory(): Finding {
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const found = `${(bytes / GB).toFixed(1)} GB, and ${availableParallelism()} cores`;
  if (bytes < 1.8 * GB)
    return { verdict: 'problem', found, fix: 'Give this machine 2 GB or more, or use "lab run --simulate".' };
  if (availableParallelism() < 2) return { verdict: 'note', found, fix: 'Run labs with --scale 0.5.' };
  return { verdict: 'ok', found };
}

async function dataFolder(): Promise<Finding> {
  const folder = dataPath();
  await prepareDataFolder(folder);
  const { bavail, bsize } = await statfs(folder);
  const found = `${folder}, with ${((bavail * bsize) / GB).toFixed(1)} GB free`;
  if (bavail * bsize >= GB / 2) return { verdict: 'ok', found };
  return { verdict: 'problem', found, fix: 'Free 0.5 GB, or set STAYHUB_DATA to a folder on another disk.' };
}

async function docker(): Promise<Finding> {
  const compose = await firstLine('docker', ['compose', 'version']);
  if (!compose) {
    return {
      verdict: 'note',
      found: 'no "docker compose"',
      fix: 'Only Grafana needs it. For that, install Docker with Compose.',
    };
  }
  if (await firstLine('docker', ['version', '--format', '{{.Server.Version}}']))
    return { verdict: 'ok', found: compose };
  return {
    verdict: 'note',
    found: 'installed, but its engine does not answer',
    fix: 'Start Docker, and check that you may use it.',
  };
}

async function k6(): Promise<Finding> {
  const found = await firstLine('k6', ['version']);
  if (found) return { verdict: 'ok', found };
  return {
    verdict: 'note',
    found: 'not installed',
    fix: 'Use "docker compose run --rm k6" or "stayhub lab run", or install it from k6.io.',
  };
}

async function firstLine(program: string, args: string[]): Promise<string | undefined> {
  const result = await promisify(execFile)(program, args, { timeout: 10_000 }).catch(() => undefined);
  return result?.stdout.split(/\r?\n/)[0];
}
