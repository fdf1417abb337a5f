#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import colours from 'picocolors';
import { InputError } from '@stayhub/topology';
import { UnreachableError } from '@stayhub/topology/client';
import { audit } from './commands/audit.ts';
import { doctor } from './commands/doctor.ts';
import { exercise } from './commands/exercise.ts';
import { fault } from './commands/fault.ts';
import { lab } from './commands/lab.ts';
import { policy } from './commands/policy.ts';
import { reset } from './commands/reset.ts';
import { status } from './commands/status.ts';
import { traffic } from './commands/traffic.ts';
import { up } from './commands/up.ts';
import { EXIT, fitted } from './output.ts';
import { NODE_FIX, nodeIsTooOld } from './platform/node-version.ts';

const program = new Command('stayhub')
  .description('Break a hotel-booking platform, and learn to contain the damage.')
  .option('--json', 'print the result as JSON')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see how to use it.')
  .exitOverride()
  .hook('preAction', (_program, command) => {
    if (nodeIsTooOld() && command.name() !== 'doctor')
      throw new InputError(`StayHub cannot run on Node ${process.versions.node}. ${NODE_FIX}`);
  });

for (const add of [up, status, fault, policy, traffic, reset, audit, lab, exercise, doctor]) add(program);

// `stayhub … | head` closes the pipe early.
process.stdout.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
  const { message, stack } = error as Error;
  const problems = error instanceof InputError ? error.problems : undefined;
  if (program.opts()['json']) console.log(JSON.stringify({ error: message, problems }, null, 2));
  const isBug = error instanceof TypeError || error instanceof ReferenceError;
  console.error(colours.red(isBug ? stack : fitted(message, process.stderr)));
  return error instanceof InputError || error instanceof UnreachableError ? EXIT.badInput : EXIT.failed;
}
