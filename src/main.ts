#!/usr/bin/env node
import { program } from 'commander';
import { addClientCommands } from './cli/client-commands.js';
import { CommandError, EXIT } from './cli/exit-codes.js';
import { printable } from './cli/printable.js';
import { StartupError } from './platform/startup-error.js';

// Each command is loaded when it runs, so that --help need not wait for Nest.
program.name('quickening').description('A rules service for Highlander-style campaigns.');
program.exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.usage.code));

program
  .command('serve')
  .description('migrate the database and answer requests')
  .option('--demo', 'load the demo campaign, unless it is there')
  .action(async (options: { demo?: boolean }) => (await import('./cli/serve.js')).serve(options));

program
  .command('rebuild')
  .description('make every table again from the log')
  .action(async () => (await import('./cli/rebuild.js')).rebuild());

addClientCommands(program);

program.addHelpText(
  'after',
  '\nSettings of serve and rebuild: PORT, HOST, DATABASE_URL, DATA_DIR, ADMIN_KEY, RATE_LIMIT.',
);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommandError) {
    console.error(printable(error.message));
    // process.exit would cut off a long table on its way into a pipe.
    process.exitCode = EXIT[error.outcome].code;
  } else {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(EXIT.fault.code);
  }
}
