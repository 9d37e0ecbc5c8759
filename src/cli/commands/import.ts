import { open, type FileHandle } from 'node:fs/promises';
import { z } from 'zod';
import { CommandError, type Outcome } from '../exit-codes.js';
import { interruption } from '../terminal/abort-on-interrupt.js';
import { printable } from '../terminal/print.js';
import { printProblems } from '../terminal/problem-table.js';
import { Progress } from '../terminal/progress-bar.js';
import { inNewCampaign } from '../with-new-campaign.js';
import type { IMPORT_PARAMETERS } from '../../integrations/service-client/option-names.js';
import { importProblems, ServiceRefusal } from '../../integrations/service-client/service-error.js';
import { ServiceClient, type Request, type ServiceOptions } from '../../integrations/service-client/service-client.js';

type Parameter = (typeof IMPORT_PARAMETERS)[number];

export interface ImportOptions extends ServiceOptions, Partial<Record<Parameter, string>> {
  readonly campaign: string;
  /** The ruleset of the campaign to make. */
  readonly create?: string;
  readonly dryRun?: boolean;
}

const importReport = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  skipped: z.int(),
  ignoredColumns: z.array(z.string()),
  problems: importProblems,
});

type ImportReport = z.infer<typeof importReport>;

export async function importFile(path: string, options: ImportOptions): Promise<Outcome> {
  const { url, key, campaign: slug, create: ruleset, ...query } = options;
  if (!query.type && !query.format && /\.(csv|tsv|xlsx)$/i.test(path))
    throw new CommandError('usage', "Say with --type what this spreadsheet's rows are.");
  const service = new ServiceClient({ url, key });
  const file = await open(path).catch(({ message }: Error) => {
    throw new CommandError('usage', `The file cannot be read. ${message}`);
  });
  const signal = interruption(
    'Interrupted. If the whole file was sent, the import may yet finish.',
  );
  try {
    if ((await file.stat()).isDirectory()) throw new CommandError('usage', `${path} is a folder.`);
    const into = (campaign: string): Promise<ImportReport> =>
      send(service, file, campaign, { query, signal });
    const report = await (ruleset === undefined
      ? into(slug)
      : inNewCampaign(service, { slug, ruleset, keep: !query.dryRun }, into));
    printReport(report, options);
    return report.skipped > 0 ? 'skipped' : 'done';
  } catch (error) {
    if (error instanceof ServiceRefusal) printProblems(error.untold);
    throw error;
  } finally {
    await file.close();
  }
}

async function send(
  service: ServiceClient,
  file: FileHandle,
  campaign: string,
  { query, signal }: Pick<Request, 'query' | 'signal'>,
): Promise<ImportReport> {
  const stats = await file.stat();
  // A pipe does not know its size.
  const length = stats.isFile() ? stats.size : undefined;
  return Progress.during('Connecting', (progress) => {
    async function* chunks(): AsyncGenerator<Buffer> {
      progress.begin('Sending', length);
      yield* progress.counting(file.createReadStream({ autoClose: false }));
      progress.begin('Importing');
    }
    const body = { type: 'application/octet-stream', length, chunks: chunks() };
    const path = ['campaigns', campaign, 'import'];
    return service.json({ method: 'POST', path, query, body, signal }, importReport);
  });
}

function printReport(report: ImportReport, { campaign, create, dryRun }: ImportOptions): void {
  const { created, updated, unchanged, skipped, ignoredColumns, problems } = report;
  printProblems(problems);
  if (ignoredColumns.length > 0)
    console.log(printable(`Ignored columns, which --map can name: ${ignoredColumns.join(', ')}`));
  const counts = `${created} created, ${updated} updated, ${unchanged} unchanged, ${skipped} skipped`;
  const target = `${create === undefined ? '' : 'the new campaign '}${printable(campaign)}`;
  console.log(
    dryRun ? `Dry run: ${counts}. Nothing was stored.` : `Imported into ${target}: ${counts}.`,
  );
}
