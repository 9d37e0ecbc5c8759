import { Option, type Command } from 'commander';
import { IMPORT_OPTIONS, toOptionName } from '../integrations/service-client/option-names.js';
import { EXIT, type Outcome } from '../platform/command-error.js';
import type { ExportOptions } from './commands/export.js';
import type { ImportOptions } from './commands/import.js';
import type { MediawikiOptions, SyncOptions } from './commands/sync.js';

/** Adds the commands that call a running service. */
export function addClientCommands(program: Command): void {
  const importCommand = clientCommand(program, 'import')
    .description('send a spreadsheet or an archive to a running service')
    .argument('<file>', 'CSV, TSV, .xlsx or an archive')
    .addOption(
      new Option('--create [ruleset]', 'make the campaign, with the admin key').preset('narrative'),
    );
  for (const [parameter, { value, help }] of Object.entries(IMPORT_OPTIONS)) {
    importCommand.option(toOptionName(parameter) + (value ? ` <${value}>` : ''), help);
  }
  importCommand
    .option('--dry-run', 'tell what would happen, and store nothing')
    .action(async (file: string, options: ImportOptions) =>
      setExitCode(await (await import('./commands/import.js')).importFile(file, options)),
    );

  clientCommand(program, 'export')
    .description('fetch a spreadsheet or the archive from a running service')
    .option('--type <type>', IMPORT_OPTIONS.type.help)
    .option('--format <format>', IMPORT_OPTIONS.format.help)
    .option('--as <audience>', 'whose view to export: public, watchers, storyteller or a character')
    .option('-o, --output <file>', 'where to save it, in place of standard output')
    .action(async (options: ExportOptions) =>
      setExitCode(await (await import('./commands/export.js')).exportFile(options)),
    );

  addSyncCommands(program.command('sync').description("publish a campaign's pages to a wiki"));
}

function addSyncCommands(sync: Command): void {
  syncCommand(sync, 'mediawiki')
    .description('publish to a MediaWiki, with a bot password')
    .addOption(required('--wiki <url>', "the address of the wiki's api.php", 'MEDIAWIKI_URL'))
    .addOption(
      required('--user <name>', "the bot password's user, as in Admin@sync", 'MEDIAWIKI_USER'),
    )
    .addOption(required('--password <password>', 'the bot password', 'MEDIAWIKI_PASSWORD'))
    .addOption(
      new Option(
        '--contact <address>',
        "where the wiki's host can reach you; by default, the user's page",
      ).env('MEDIAWIKI_CONTACT'),
    )
    .action(async (options: MediawikiOptions) =>
      setExitCode(await (await import('./commands/sync.js')).syncMediawiki(options)),
    );

  syncCommand(sync, 'obsidian')
    .description('publish to a folder of an Obsidian vault')
    .argument('<folder>', 'where the notes go')
    .action(async (folder: string, options: SyncOptions) =>
      setExitCode(await (await import('./commands/sync.js')).syncObsidian(folder, options)),
    );
}

function syncCommand(sync: Command, name: string): Command {
  return clientCommand(sync, name)
    .addOption(
      new Option(
        '--as <audience>',
        'whose view to publish: public, watchers, storyteller or a character',
      ).default('public'),
    )
    .option('--dry-run', 'tell what would change, and write nothing')
    .addOption(new Option('--watch', 'keep running, and publish each change').conflicts('dryRun'));
}

function clientCommand(program: Command, name: string): Command {
  const codes = Object.values(EXIT).map(
    ({ code, meaning }) => `${code}`.padStart(5) + `  ${meaning}`,
  );
  return program
    .command(name)
    .addOption(
      new Option('--url <url>', "the service's address")
        .env('QUICKENING_URL')
        .default('http://127.0.0.1:3000'),
    )
    .addOption(new Option('--key <key>', 'a key to the campaign').env('QUICKENING_KEY'))
    .requiredOption('--campaign <slug>', "the campaign's slug or id")
    .addHelpText('after', ['', 'Exit codes:', ...codes].join('\n'));
}

function required(flags: string, description: string, variable: string): Option {
  return new Option(flags, description).env(variable).makeOptionMandatory();
}

function setExitCode(outcome: Outcome): void {
  process.exitCode = EXIT[outcome].code;
}
