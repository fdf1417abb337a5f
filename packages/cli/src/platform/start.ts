import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, publicUrl, SERVICE_NAMES, underCompose } from '@stayhub/topology';
import { ControlClient } from '@stayhub/topology/client';
import { dataPath, prepareDataFolder } from '@stayhub/topology/shipped';
import { EXIT, stayhub } from '../output.ts';
import { freePort, innerPorts, requireFreePort } from './ports.ts';
import { messageOf, prettyLog } from './pretty-log.ts';
import { type ProcessName, Supervised } from './supervised.ts';

const START_LIMIT_MS = 120_000;

export interface StartOptions {
  /** On free ports, with data that is deleted when it stops. */
  temporary?: boolean;
  /** Stops the platform, also while it is still starting. */
  signal?: AbortSignal;
  /** Gets each line that a service writes. */
  onLog?: (line: string) => void;
}

export interface RunningPlatform {
  siteUrl: string;
  controlUrl: string;
  stop(): Promise<void>;
  /** Resolves when every process has gone. */
  stopped: Promise<void>;
}

/** Starts every service as a process of its own, and resolves when the site is ready. */
export async function startPlatform({
  temporary,
  signal,
  onLog = () => {},
}: StartOptions = {}): Promise<RunningPlatform> {
  if (underCompose(process.env))
    throw new InputError('Docker Compose runs this platform: start it with "docker compose up".');
  const own = temporary ? await temporarySettings() : await usersSettings();
  const env = { ...process.env, ...own, STAYHUB_PORTS: JSON.stringify(await innerPorts()) };
  const controlUrl = publicUrl('control', env);
  const stopping = new AbortController();
  let ready = false;

  const onExit = (name: ProcessName, code: number | null, lastLines: string[]): boolean => {
    // A service that cannot start will not do better the second time. One that was killed will.
    if (ready || code === null) return true;
    const why = lastLines.map(messageOf).join('\n');
    stopping.abort(
      code === EXIT.badInput ? new InputError(why) : new Error(`${name} could not start:\n${why}`),
    );
    return false;
  };
  const held: string[] = [];
  const log = (line: string): unknown => (ready ? onLog(line) : held.push(line));
  const processes = (['control', ...SERVICE_NAMES] as const).map(
    (name) => new Supervised(name, { env, onLog: log, onExit }),
  );

  const stopped = once(stopping.signal, 'abort').then(async () => {
    await Promise.all(processes.map((each) => each.stop()));
    if (temporary) await rm(own.STAYHUB_DATA, { recursive: true, force: true, maxRetries: 5 });
  });
  const stop = (): Promise<void> => {
    stopping.abort();
    return stopped;
  };
  if (signal?.aborted) stopping.abort();
  signal?.addEventListener('abort', () => stopping.abort());

  try {
    await untilReady(new ControlClient(controlUrl), stopping.signal, held);
  } catch (error) {
    await stop();
    throw error;
  }
  ready = true;
  for (const line of held) onLog(line);
  return { siteUrl: publicUrl('gateway', env), controlUrl, stop, stopped };
}

async function usersSettings(): Promise<{ STAYHUB_DATA: string }> {
  await requireFreePort('gateway');
  await requireFreePort('control');
  await prepareDataFolder(dataPath());
  return { STAYHUB_DATA: dataPath() };
}

async function temporarySettings(): Promise<NodeJS.ProcessEnv & { STAYHUB_DATA: string }> {
  return {
    STAYHUB_DATA: await mkdtemp(join(tmpdir(), 'stayhub-')),
    STAYHUB_DATABASE_URL: undefined,
    STAYHUB_PORT: String(await freePort()),
    STAYHUB_CONTROL_PORT: String(await freePort()),
  };
}

async function untilReady(control: ControlClient, stopping: AbortSignal, logged: string[]): Promise<void> {
  for (const giveUpAt = Date.now() + START_LIMIT_MS; Date.now() < giveUpAt; await sleep(50)) {
    const status = await control.status().catch(() => undefined);
    stopping.throwIfAborted();
    if (status?.ready) return;
  }
  const why = logged.slice(-10).map(prettyLog);
  throw new Error(
    [...why, `StayHub was not ready after ${START_LIMIT_MS / 1000} s. Run "${stayhub('doctor')}".`].join(
      '\n',
    ),
  );
}
