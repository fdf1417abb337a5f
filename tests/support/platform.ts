// A whole platform for a test: the built `stayhub up`, on free ports, with a data folder of its own.

import { fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { ControlClient } from '@stayhub/topology/client';
import { shippedPath } from '@stayhub/topology/shipped';

export type Env = Record<string, string | undefined>;
export type TestPlatform = Awaited<ReturnType<typeof startPlatform>>;

/** Give this to `beforeAll`. */
export const START_TIMEOUT_MS = 130_000;

export async function freePort() {
  return getPort({ host: '127.0.0.1', port: Array.from({ length: 50 }, () => randomInt(12_000, 20_000)) });
}

/** Free ports and a new data folder, whose path has a space in it. */
export async function freshEnv() {
  return {
    STAYHUB_PORT: String(await freePort()),
    STAYHUB_CONTROL_PORT: String(await freePort()),
    STAYHUB_DATA: await mkdtemp(join(tmpdir(), 'stayhub test ')),
  };
}

/** Starts the built command. `done` resolves with its exit code and all that it wrote. */
export function spawnStayhub(
  args: string[],
  { env = {}, input = '', cwd }: { env?: Env; input?: string | Buffer | Readable; cwd?: string } = {},
) {
  const child = fork(shippedPath('dist/stayhub.js'), args, {
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: '1', ...env },
    execArgv: [],
    silent: true,
    cwd,
  });
  const output = { stdout: '', stderr: '' };
  child.stdout!.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr!.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  Readable.from(input).pipe(child.stdin!.on('error', () => {}));
  const done = Promise.all([
    once(child, 'exit'),
    once(child.stdout!, 'close'),
    once(child.stderr!, 'close'),
  ]).then(() => ({
    code: child.exitCode,
    ...output,
  }));
  return { child, output, done };
}

export function runStayhub(...args: Parameters<typeof spawnStayhub>) {
  return spawnStayhub(...args).done;
}

/** Polls until `probe` gives something truthy. A probe that throws counts as "not yet". */
export async function eventually<T>(
  probe: () => T | Promise<T>,
  timeoutMs = 15_000,
): Promise<NonNullable<T>> {
  let last: unknown;
  for (const giveUpAt = Date.now() + timeoutMs; Date.now() < giveUpAt; await sleep(50)) {
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      last = error;
    }
  }
  throw new Error(`Still not true after ${timeoutMs} ms: ${probe.toString()}`, { cause: last });
}

/** If `overrides` names a data folder, it is left in place when the platform stops. */
export async function startPlatform(overrides: Env = {}) {
  const fresh = await freshEnv();
  const env = { ...fresh, ...overrides };
  const { child, output, done } = spawnStayhub(['up', '--json'], { env });
  await eventually(() => output.stdout.includes('"ready":true') || child.exitCode !== null, START_TIMEOUT_MS);
  if (child.exitCode !== null) throw new Error(`The platform did not start:\n${(await done).stderr}`);

  const siteUrl = `http://127.0.0.1:${env.STAYHUB_PORT}`;
  const controlUrl = `http://127.0.0.1:${env.STAYHUB_CONTROL_PORT}`;
  const control = new ControlClient(controlUrl);
  return {
    env,
    siteUrl,
    controlUrl,
    control,
    supervisor: child,
    /** The services' JSON log lines so far. */
    logs: () => output.stdout,
    /** Runs a `stayhub` command against this platform. */
    stayhub: (...args: string[]) => runStayhub(args, { env }),
    service: async (name: string) => (await control.status()).services.find((each) => each.name === name)!,
    async stop() {
      if (child.connected) child.disconnect();
      await done;
      await rm(fresh.STAYHUB_DATA, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
