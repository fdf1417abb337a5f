// Virtual time replaces the global timers, so each job gets a process of its own.

import { fork } from 'node:child_process';
import { InputError, type Problem } from '@stayhub/topology';
import { shippedPath } from '@stayhub/topology/shipped';

type Message<Result, Progress> =
  | { type: 'progress'; progress: Progress }
  | { type: 'result'; result: Result }
  | { type: 'refused'; problems: Problem[]; status: number };

interface JobOptions<Progress> {
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Ends the process. The job then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** @param name a file in `dist/processes` that calls `serveJob` */
export function runJob<Result, Progress = never>(
  name: string,
  job: object,
  { onProgress, signal }: JobOptions<Progress> = {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = fork(shippedPath('dist', 'processes', `${name}.js`), {
      // Nearly everything that a simulation allocates lives for a few seconds of its time, and can die young.
      execArgv: ['--max-semi-space-size=64'],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      signal,
    });
    child.on('message', (message: Message<Result, Progress>) => {
      if (message.type === 'progress') return onProgress?.(message.progress);
      if (message.type === 'result') resolve(message.result);
      else reject(new InputError(message.problems, message.status));
      child.disconnect();
    });
    child.on('error', (error) => reject(signal?.aborted ? signal.reason : error));
    child.on('exit', (code, killedBy) =>
      reject(new Error(`The ${name} stopped early (${killedBy ?? code}).`)),
    );
    child.send(job);
  });
}

export function serveJob<Job, Result, Progress = never>(
  work: (job: Job, onProgress: (progress: Progress) => void) => Promise<Result>,
): void {
  const send = (message: Message<Result, Progress>): void => void process.send?.(message, () => {});
  // The parent has its answer, or has died.
  process.on('disconnect', () => process.exit());
  process.once('message', (job: Job) => {
    void work(job, (progress) => send({ type: 'progress', progress })).then(
      (result) => send({ type: 'result', result }),
      (error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        send({ type: 'refused', problems: error.problems, status: error.status });
      },
    );
  });
}
