import type { Command } from 'commander';
import { ControlClient } from '@stayhub/topology/client';
import { EXIT, print } from '../output.ts';

const POLICY = 'a shipped name such as resilient, a file, or - for standard input';

export function policy(program: Command): void {
  const group = program.command('policy').description('apply, show, check or suggest a policy');

  group
    .command('apply')
    .description('apply a policy to the running platform')
    .argument('<policy>', POLICY)
    .action(async (argument: string, _options, command: Command) => {
      const { resolvePolicy, sourceFromArgument } = await import('@stayhub/topology/policy');
      // Read here first, so that a problem is reported with its file's name, and `extends` can name another file.
      const { name, yaml } = resolvePolicy(await sourceFromArgument(argument)).policy;
      print(
        command,
        await new ControlClient().applyPolicy({ name, yaml }),
        (now) => `Every service now runs ${now.policy}.`,
      );
    });

  group
    .command('show')
    .description('print the active policy')
    .action(async (_options, command: Command) => {
      print(command, await new ControlClient().policy(), ({ name, yaml }) =>
        // A byte-order mark is valid only at the very start.
        [`# Active policy: ${name}`, yaml.replace(/^\uFEFF/, '').trimEnd()].join('\n'),
      );
    });

  group
    .command('check')
    .description('review a policy against the call graph, with nothing running')
    .argument('<policy>', POLICY)
    .action(async (argument: string, _options, command: Command) => {
      const { sourceFromArgument } = await import('@stayhub/topology/policy');
      const { reviewPolicy } = await import('@stayhub/topology/checker');
      const { reviewScreen } = await import('../screens/policy-review.ts');
      const review = reviewPolicy(await sourceFromArgument(argument));
      print(command, review, reviewScreen);
      if (review.findings.length > 0) process.exitCode = EXIT.failed;
    });

  group
    .command('suggest')
    .description('measure the running platform, and print a policy with timeouts and bulkheads to fit')
    .option('--for <duration>', 'how long to measure, from 1s to 5m', '10s')
    .action(async (options: { for: string }, command: Command) => {
      const { suggestFromPlatform } = await import('../platform/measure.ts');
      print(command, await suggestFromPlatform(options), ({ yaml }) => yaml.trimEnd());
    });
}
