import { Command, Option } from 'commander';
import { EXIT } from '../platform/command-error.js';
import { SETTINGS } from '../platform/config.js';
import { addClientCommands } from './client-commands.js';

// Each command is loaded when it runs, so that --help need not wait for Nest.
export const program = new Command('quickening').description(
  'A rules service for Highlander-style campaigns.',
);
program.exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.usage.code));

const rulesetOption = new Option(
  '--ruleset <file>',
  'add the house rulesets that this JavaScript file exports (repeatable)',
).argParser((file, earlier: string[] = []) => [...earlier, file]);

program
  .command('serve')
  .description('migrate the database and answer requests')
  .option('--demo', 'load the two demo campaigns, unless they are there')
  .addOption(rulesetOption)
  .action(async (options: { demo?: boolean; ruleset?: string[] }) =>
    (await import('./commands/serve.js')).serve(options),
  );

program
  .command('rebuild')
  .description('make every table again from the log')
  .addOption(rulesetOption)
  .action(async (options: { ruleset?: string[] }) =>
    (await import('./commands/rebuild.js')).rebuild(options),
  );

program
  .command('sign-in')
  .description('print a link that signs the admin in to the app')
  .action(async () => (await import('./commands/sign-in.js')).signIn());

addClientCommands(program);

program.addHelpText(
  'after',
  `\nSettings of serve, rebuild and sign-in, from the environment:\n  ${SETTINGS.join('\n  ')}`,
);
