import { Command } from 'commander';
import { addMeasuringCommands } from './measuring-commands.ts';
import { addTrainingCommands } from './training-commands.ts';

const program = new Command('npm run engine --').description('Measures and trains the engine.');
addMeasuringCommands(program);
addTrainingCommands(program);

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
