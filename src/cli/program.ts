import { Command } from 'commander';
import { EXIT } from '../platform/command-error.js';
import { SETTINGS } from '../platform/config.js';
import { addClientCommands } from './client-commands.js';

// Each command is loaded when it runs, so that --help need not wait for Nest.
export const program = new Command('quickening').description(
  'A rules service for Highlander-style campaigns.',
);
program.exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.usage.code));

program
  .command('serve')
  .description('migrate the database and answer requests')
  .option('--demo', 'load the demo campaign, unless it is there')
  .action(async (options: { demo?: boolean }) =>
    (await import('./commands/serve.js')).serve(options),
  );

program
  .command('rebuild')
  .description('make every table again from the log')
  .action(async () => (await import('./commands/rebuild.js')).rebuild());

addClientCommands(program);

program.addHelpText(
  'after',
  `\nSettings of serve and rebuild, from the environment:\n  ${SETTINGS.join('\n  ')}`,
);
