import { Option, type Command } from 'commander';
import { EXIT, type Outcome } from './exit-codes.js';
import type { ExportOptions } from './export.js';
import type { ImportOptions } from './import.js';

// The service checks the values of these options, so a newer one can take more of them.
const TYPE = "a spreadsheet's rows: characters, beheadings, teachers, places or entries";
const FORMAT = 'spreadsheet if there is a --type, and otherwise archive';

/** Adds the commands that call a running service. */
export function addClientCommands(program: Command): void {
  clientCommand(program, 'import')
    .description('send a spreadsheet or an archive to a running service')
    .argument('<file>', 'CSV, TSV, .xlsx or an archive')
    .addOption(
      new Option('--create [ruleset]', 'make the campaign, with the admin key').preset('narrative'),
    )
    .option('--type <type>', TYPE)
    .option('--format <format>', FORMAT)
    .option('--map <pairs>', 'name columns, as in "Source:teacher,Target:pupil"')
    .option('--encoding <name>', 'of CSV or TSV that is not UTF-8, such as windows-1252')
    .option('--sheet <name>', "which of a workbook's sheets to read")
    .option('--date-order <order>', 'how to read 03/04/1985: dmy or mdy')
    .option('--missing <choice>', 'what an unknown name does: create (default) or refuse')
    .option('--on-error <choice>', 'refuse the file (default), or skip the row')
    .option('--dry-run', 'tell what would happen, and store nothing')
    .action(async (file: string, options: ImportOptions) =>
      endWith(await (await import('./import.js')).importFile(file, options)),
    );

  clientCommand(program, 'export')
    .description('fetch a spreadsheet or the archive from a running service')
    .option('--type <type>', TYPE)
    .option('--format <format>', FORMAT)
    .option('--as <audience>', 'only what a lesser role sees: public or watchers')
    .option('-o, --output <file>', 'where to save it, in place of standard output')
    .action(async (options: ExportOptions) =>
      endWith(await (await import('./export.js')).exportFile(options)),
    );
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

function endWith(outcome: Outcome): void {
  process.exitCode = EXIT[outcome].code;
}
