import { InputError, SERVICE_NAMES } from '@stayhub/topology';
import { ControlClient } from '@stayhub/topology/client';
import type { Lab, LabResult, RunOptions } from '../model/index.ts';
import { runLab } from '../run/run-lab.ts';
import { withLease } from './lease.ts';
import { LivePlatform } from './live-platform.ts';

/** Runs a lab on the platform that this control runs, and leaves that as it was, however the run ends. */
export async function runLiveLab(lab: Lab, controlUrl: string, options: RunOptions): Promise<LabResult> {
  const status = await new ControlClient(controlUrl).status();
  if (!status.ready) {
    const down = SERVICE_NAMES.filter(
      (name) => !status.services.some((each) => each.name === name && each.up),
    );
    throw new InputError(
      `The platform is not ready (waiting for ${down.join(', ')}). Try again in a moment.`,
      409,
    );
  }
  const holder = `lab ${lab.name.replace(/\p{C}/gu, '').slice(0, 60)}`;

  return withLease(controlUrl, holder, async (control, leaseLost) => {
    const samplesLost = new AbortController();
    const signal = AbortSignal.any([
      leaseLost,
      samplesLost.signal,
      ...(options.signal ? [options.signal] : []),
    ]);
    const platform = new LivePlatform(control, status, signal);
    void platform.interrupted().then((error) => samplesLost.abort(error));
    try {
      const result = await runLab(lab, platform, { ...options, signal });
      signal.throwIfAborted();
      return result;
    } finally {
      await platform.close();
    }
  });
}
