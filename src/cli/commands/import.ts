import { open, type FileHandle } from 'node:fs/promises';
import { z } from 'zod';
import type { ImportQuery } from '../../integrations/import-export/import-export.dto.js';
import {
  ServiceClient,
  type ServiceRequest,
  type ServiceOptions,
} from '../../integrations/service-client/service-client.js';
import {
  importProblemsSchema,
  ServiceError,
} from '../../integrations/service-client/service-error.js';
import { CommandError, type Outcome } from '../../platform/command-error.js';
import { abortOnInterrupt } from '../terminal/abort-on-interrupt.js';
import { toPrintable } from '../terminal/print.js';
import { ProgressBar } from '../terminal/progress-bar.js';
import { printChanges, printProblems } from '../terminal/report-tables.js';
import { withNewCampaign } from '../with-new-campaign.js';

export interface ImportOptions
  extends ServiceOptions, Partial<Record<keyof ImportQuery, string | true>> {
  readonly campaign: string;
  /** The ruleset of a new campaign to create and import into. */
  readonly create?: string;
  readonly dryRun?: boolean;
}

const importReportSchema = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  skipped: z.int(),
  keptValues: z.int(),
  changedValues: z.int(),
  changes: z.array(
    z.object({
      row: z.int().nullable(),
      record: z.object({ name: z.string() }),
      field: z.string(),
      before: z.string().nullable(),
      after: z.string().nullable(),
    }),
  ),
  ignoredColumns: z.array(z.string()),
  problems: importProblemsSchema,
  warnings: z.array(z.string()),
});

type ImportReport = z.infer<typeof importReportSchema>;

export async function importFile(path: string, options: ImportOptions): Promise<Outcome> {
  const { url, key, campaign: slug, create: ruleset, ...query } = options;
  if (!query.type && !query.format && /\.(csv|tsv|xlsx)$/i.test(path))
    throw new CommandError('usage', "Say with --type what this spreadsheet's rows are.");
  const service = new ServiceClient({ url, key });
  const file = await open(path).catch(({ message }: Error) => {
    throw new CommandError('usage', `The file cannot be read. ${message}`);
  });
  const signal = abortOnInterrupt(
    'Interrupted. If the whole file was sent, the import may yet finish.',
  );
  try {
    if ((await file.stat()).isDirectory()) throw new CommandError('usage', `${path} is a folder.`);
    const importInto = (campaign: string): Promise<ImportReport> =>
      upload(service, file, campaign, { query, signal });
    const report = await (ruleset === undefined
      ? importInto(slug)
      : withNewCampaign(service, { slug, ruleset, keep: !query.dryRun }, importInto));
    printReport(report, options);
    return report.skipped > 0 ? 'skipped' : 'done';
  } catch (error) {
    if (error instanceof ServiceError) printProblems(error.unreportedProblems);
    throw error;
  } finally {
    await file.close();
  }
}

async function upload(
  service: ServiceClient,
  file: FileHandle,
  campaign: string,
  { query, signal }: Pick<ServiceRequest, 'query' | 'signal'>,
): Promise<ImportReport> {
  const stats = await file.stat();
  // A pipe has no size.
  const length = stats.isFile() ? stats.size : undefined;
  return ProgressBar.showDuring('Connecting', (progress) => {
    async function* chunks(): AsyncGenerator<Buffer> {
      progress.begin('Sending', length);
      yield* progress.countBytes(file.createReadStream({ autoClose: false }));
      progress.begin('Importing');
    }
    const body = { type: 'application/octet-stream', length, chunks: chunks() };
    const path = ['campaigns', campaign, 'import'];
    return service.json({ method: 'POST', path, query, body, signal }, importReportSchema);
  });
}

function printReport(report: ImportReport, { campaign, create, dryRun }: ImportOptions): void {
  const { created, updated, unchanged, skipped, ignoredColumns, problems } = report;
  const { keptValues, changedValues, changes, warnings } = report;
  printProblems(problems);
  for (const warning of warnings) console.log(toPrintable(`Continuity: ${warning}`));
  printChanges(changes);
  if (changedValues > 0) {
    const listed = changedValues > changes.length ? `, of which ${changes.length} are listed` : '';
    console.log(`Stored values that change: ${changedValues}${listed}`);
  }
  if (keptValues > 0)
    console.log(`Stored values kept where the file is blank or vaguer: ${keptValues}`);
  if (ignoredColumns.length > 0)
    console.log(
      toPrintable(
        `Ignored columns, which --map can name or --keep can store: ${ignoredColumns.join(', ')}`,
      ),
    );
  const counts = `${created} created, ${updated} updated, ${unchanged} unchanged, ${skipped} skipped`;
  const target = `${create === undefined ? '' : 'the new campaign '}${toPrintable(campaign)}`;
  console.log(
    dryRun ? `Dry run: ${counts}. Nothing was stored.` : `Imported into ${target}: ${counts}.`,
  );
}
