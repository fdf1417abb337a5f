import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import colours from 'picocolors';
import {
  adaptLab,
  checkRunnable,
  isLabPath,
  type Lab,
  labNames,
  type LabResult,
  type LabSummary,
  loadLab,
  type RunOptions,
  type SavedRun,
  scaleField,
  seedField,
  summaryOf,
  type Verdict,
} from '@stayhub/labs';
import { runLiveLab } from '@stayhub/labs/live';
import { prepareStore, resultFile, saveResult } from '@stayhub/labs/store';
import { simulateLab, SIMULATOR_LABS } from '@stayhub/simulator';
import { choose, InputError, type Policy, publicUrl, underCompose } from '@stayhub/topology';
import { ControlClient, UnreachableError } from '@stayhub/topology/client';
import { fields, parseInput } from '@stayhub/topology/input';
import { resolvePolicy, sourceFromArgument } from '@stayhub/topology/policy';
import { EXIT, print, wantsJson } from '../output.ts';
import { startPlatform } from '../platform/start.ts';
import { untilToldToStop } from '../platform/stop-signals.ts';
import { describeResult, describeStart } from './describe.ts';
import { ProgressLines } from './progress.ts';

export interface RunFlags {
  watch?: boolean;
  policy?: string;
  arm?: string[];
  scale?: string;
  simulate?: boolean;
  seed: string;
}

const VERDICT_EXIT: Record<Verdict, number> = { pass: EXIT.ok, fail: EXIT.failed, inconclusive: 3 };
/** What a shell reports for a command that Ctrl-C ended. */
const INTERRUPTED = 130;

const numbers = fields({ '--scale': scaleField.optional(), '--seed': seedField });

export async function runLabCommand(argument: string, flags: RunFlags, command: Command): Promise<void> {
  const { '--scale': scale, '--seed': seed } = parseInput(numbers, {
    '--scale': flags.scale,
    '--seed': flags.seed,
  });
  const { lab, summary } = await chooseLab(argument, flags, scale);
  await prepareStore();

  // Standard output is for the result alone.
  const say = (text: string): unknown => wantsJson(command) || process.stderr.write(`${text}\n`);
  const progress = new ProgressLines(process.stderr);
  const signal = untilToldToStop();
  const options: RunOptions = {
    seed,
    signal,
    onProgress: wantsJson(command) ? undefined : (each) => progress.show(each),
  };
  say(describeStart(summary));

  const result = await (
    flags.simulate || typeof lab === 'string' ? simulateLab(lab, options) : runLive(lab, options, say)
  )
    .catch((error: unknown) => (signal.aborted ? undefined : Promise.reject(error)))
    .finally(() => progress.end());
  if (!result) {
    console.error(flags.simulate ? 'Stopped.' : 'Stopped. The platform is as it was before the lab.');
    process.exitCode = INTERRUPTED;
    return;
  }

  const saved = await saveResult(result);
  const files = { result: resultFile(saved.id, 'json'), report: resultFile(saved.id, 'html') };
  print(command, { ...result, files }, () => describeResult(result, reportAddress(saved, files.report)));
  process.exitCode = VERDICT_EXIT[result.verdict];
}

/** A lab that is code inside the simulator goes by its name. */
async function chooseLab(
  argument: string,
  flags: RunFlags,
  scale: number | undefined,
): Promise<{ lab: Lab | string; summary: LabSummary }> {
  const name = isLabPath(argument)
    ? argument
    : choose('lab', argument, [...labNames(), ...SIMULATOR_LABS.map((each) => each.name)]);
  const special = SIMULATOR_LABS.find((each) => each.name === name);
  if (special) {
    if (!flags.simulate) throw new InputError(`${name} runs only in the simulator: add --simulate.`);
    const unused = (['watch', 'policy', 'arm', 'scale'] as const).find((flag) => flags[flag] !== undefined);
    if (unused)
      throw new InputError(`${name} has no pages and no policy file, so --${unused} does not apply.`);
    return { lab: name, summary: special };
  }

  const replacements = new Map<string, Policy>();
  for (const pair of flags.arm ?? []) {
    const [, arm, file] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
    if (!arm || !file)
      throw new InputError(
        `--arm takes an arm and a policy, such as --arm resilient=mine.yaml, not "${pair}".`,
      );
    replacements.set(arm, await policyNamed(file));
  }
  const ownPolicy = flags.policy === undefined ? undefined : await policyNamed(flags.policy);
  const lab = adaptLab(loadLab(name), {
    scale,
    watch: flags.watch,
    ownPolicy,
    replacements: Object.fromEntries(replacements),
  });
  checkRunnable(lab, flags.simulate === true);
  return { lab, summary: summaryOf(lab) };
}

async function policyNamed(argument: string): Promise<Policy> {
  return resolvePolicy(await sourceFromArgument(argument)).policy;
}

async function runLive(lab: Lab, options: RunOptions, say: (text: string) => void): Promise<LabResult> {
  const control = new ControlClient();
  const isRunning = await control.status().then(
    () => true,
    (error: unknown) => (error instanceof UnreachableError ? false : Promise.reject(error)),
  );
  if (isRunning) {
    say(colours.dim(`Watch it at ${publicUrl('control', process.env)}\n`));
    return runLiveLab(lab, control.url, options);
  }

  say(colours.dim('No StayHub is running, so this starts a temporary one…'));
  const platform = await startPlatform({ temporary: true, signal: options.signal });
  try {
    say(colours.dim(`Watch it at ${platform.controlUrl}\n`));
    return await runLiveLab(lab, platform.controlUrl, options);
  } finally {
    // The report is drawn while the services drain. This process stays until they have gone.
    void platform.stop();
  }
}

/** A path inside a container is no use to a browser. */
function reportAddress({ reportUrl }: SavedRun, file: string): string {
  return underCompose(process.env) ? publicUrl('control', process.env) + reportUrl : pathToFileURL(file).href;
}
