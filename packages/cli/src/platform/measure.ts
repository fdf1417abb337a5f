import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import {
  formatDuration,
  InputError,
  needsGuests,
  type Sample,
  type Status,
  type StreamMessage,
} from '@stayhub/topology';
import { type Measured, measureCalls, suggestPolicy } from '@stayhub/topology/checker';
import { ControlClient, UnreachableError } from '@stayhub/topology/client';
import { duration, fields, parseInput } from '@stayhub/topology/input';
import { stayhub } from '../output.ts';
import { untilToldToStop } from './stop-signals.ts';

/** The first requests open connections and compile code, and would pass for the p99. */
const WARM_UP_MS = 3000;

const suggestOptions = fields({ for: duration(1000, 5 * 60_000) });

export interface Suggestion {
  seconds: number;
  measured: Measured;
  yaml: string;
}

/** Timeouts come from a healthy day. Ones that were fitted to an outage would wait for the next. */
function mustBeHealthy({ faults, lab, ready }: Status): void {
  const faulty = Object.keys(faults).join(', ');
  if (lab) throw new InputError(`A lab is running (${lab}). Measure when it has finished.`);
  if (faulty) {
    throw new InputError(
      `There is a fault on ${faulty}, so this is no healthy day. Run "${stayhub('fault clear')}".`,
    );
  }
  if (!ready) throw new InputError(`A service is down. "${stayhub('status')}" says which.`);
}

async function listen(url: string, ms: number, signal: AbortSignal): Promise<Sample[]> {
  const socket = new WebSocket(`${url}/api/samples`, { handshakeTimeout: 5000 });
  await once(socket, 'open').catch((cause: unknown) => {
    throw new UnreachableError(url, cause);
  });
  const samples: Sample[] = [];
  let faultSeen = false;
  socket.on('error', () => {});
  socket.on('message', (data: Buffer) => {
    const message = JSON.parse(data.toString()) as StreamMessage;
    if (message.type === 'sample') samples.push(message.sample);
    else faultSeen ||= message.event.kind === 'fault';
  });
  try {
    await sleep(ms, undefined, { signal });
    if (socket.readyState !== WebSocket.OPEN) throw new UnreachableError(url, 'the connection closed');
    if (faultSeen) throw new InputError('A fault was injected while measuring. Clear it, and measure again.');
    return samples;
  } finally {
    socket.terminate();
  }
}

/** Progress goes to standard error, so that standard output is a policy file and nothing else. */
export async function suggestFromPlatform(options: unknown): Promise<Suggestion> {
  const { for: ms } = parseInput(suggestOptions, options);
  const control = new ControlClient();
  const status = await control.status();
  mustBeHealthy(status);

  const signal = untilToldToStop();
  const lendsGuests = needsGuests(status);
  console.error(
    `Measuring for ${formatDuration(ms)}${lendsGuests ? ", with Friday's traffic on meanwhile" : ''}…`,
  );
  let samples: Sample[];
  if (lendsGuests) await control.setTraffic(1);
  try {
    if (lendsGuests) await sleep(WARM_UP_MS, undefined, { signal });
    samples = await listen(control.url, ms, signal);
  } finally {
    if (lendsGuests) await control.setTraffic(0);
  }

  const seconds = ms / 1000;
  const measured = measureCalls(samples, seconds);
  if (Object.keys(measured).length === 0) {
    throw new InputError(
      'Too few calls were made to measure. Send more traffic, or measure for longer with --for.',
    );
  }
  return { seconds, measured, yaml: suggestPolicy(measured, seconds) };
}
