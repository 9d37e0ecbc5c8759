#!/usr/bin/env node
import { program } from 'commander';
import { StartupError } from './platform/startup-error.js';

// Each command is loaded when it runs, so that --help need not wait for Nest.
program.name('quickening').description('A rules service for Highlander-style campaigns.');

program
  .command('serve')
  .description('migrate the database and answer requests')
  .option('--demo', 'load the demo campaign, unless it is there')
  .action(async (options: { demo?: boolean }) => (await import('./cli/serve.js')).serve(options));

program
  .command('rebuild')
  .description('make every table again from the log')
  .action(async () => (await import('./cli/rebuild.js')).rebuild());

program.addHelpText(
  'after',
  '\nSettings: PORT, HOST, DATABASE_URL, DATA_DIR, ADMIN_KEY, RATE_LIMIT.',
);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
