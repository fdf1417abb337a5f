// A refusal deep in the site never reaches a guest as it was sent, so to see its headers the runner asks the server.

import type { ServerName } from '@stayhub/topology';
import { figuresOf } from '../measure/figures.ts';
import { measureNamed } from '../measure/measures.ts';
import type { Recording } from '../measure/recording.ts';
import { spanOfFigure } from '../measure/windows.ts';
import { type Lab, lengthInSeconds, type Platform } from '../model/index.ts';

/** Enough that some meet a full queue, if the server is shedding at all. */
const REQUESTS = 20;
const PATIENCE_MS = 1000;

/** Asks each server whose figure's window ends with this second. Resolves once the answers are recorded. */
export async function askDirectly(
  lab: Lab,
  platform: Platform,
  recording: Recording,
  second: number,
): Promise<void> {
  const servers = figuresOf(lab)
    .filter(({ measure }) => measureNamed(measure).source === 'direct')
    .filter(
      (ref) => second + 1 === Math.min(spanOfFigure(ref, lab.timeline)[1], lengthInSeconds(lab.timeline)),
    )
    .map(({ subject }) => subject as ServerName);

  const ask = async (server: ServerName): Promise<void> => {
    const answer = await platform.askDirectly?.(server, PATIENCE_MS);
    if (answer?.status !== 503 && answer?.status !== 429) return;
    recording.add(`direct ${server} refused`, second * 1000, 1);
    if (answer.hasRetryAfter) recording.add(`direct ${server} retryAfter`, second * 1000, 1);
  };
  await Promise.all(servers.flatMap((server) => Array.from({ length: REQUESTS }, () => ask(server))));
}
