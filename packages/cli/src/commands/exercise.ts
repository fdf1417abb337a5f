import { relative } from 'node:path';
import type { Command } from 'commander';
import { shippedPath } from '@stayhub/topology/shipped';
import { EXIT, print } from '../output.ts';

const load = async (): Promise<
  typeof import('@stayhub/exercises') & typeof import('../screens/exercises.ts')
> => ({
  ...(await import('@stayhub/exercises')),
  ...(await import('../screens/exercises.ts')),
});

export function exercise(program: Command): void {
  const group = program.command('exercise').description('list, show or check the exercises');

  group
    .command('list')
    .description('list the exercises')
    .action(async (_options, command: Command) => {
      const { listExercises, listScreen } = await load();
      print(command, listExercises(), listScreen);
    });

  group
    .command('show')
    .description("print an exercise's task and its starter")
    .argument('<name>', 'an exercise, such as reviews')
    .option('--starter', 'print only the starter, to save as a file')
    .action(async (name: string, options: { starter?: true }, command: Command) => {
      const { findExercise, taskScreen } = await load();
      print(command, findExercise(name), options.starter ? ({ starter }) => starter.trimEnd() : taskScreen);
    });

  group
    .command('check')
    .description('grade an answer, with nothing running')
    .argument('<name>', 'an exercise, such as reviews')
    .argument('[file]', "your answer, or - for standard input (default: the exercise's starter file)")
    .action(async (name: string, file: string | undefined, _options, command: Command) => {
      const { findExercise, gradeExercise, gradeScreen } = await load();
      const { fileSource, sourceFromArgument } = await import('@stayhub/topology/policy');
      const known = findExercise(name);
      const answer =
        file === '-'
          ? await sourceFromArgument(file)
          : fileSource(file ?? relative('.', shippedPath(known.file)));
      const grade = await gradeExercise(known.name, answer);
      print(command, grade, gradeScreen);
      if (!grade.passed) process.exitCode = EXIT.failed;
    });
}
