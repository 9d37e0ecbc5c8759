import { toRecordKey } from '../../integrations/wiki-pages/marked-section.js';
import type { Outcome } from '../exit-codes.js';
import { interruption } from '../interruption.js';
import { Progress } from '../progress.js';
import { Publication } from './publication.js';
import { Source } from './source.js';
import type { SyncOptions } from './sync-options.js';
import { say, Tally } from './tally.js';
import type { OwnedPage, Page, Target, TargetContext } from './target.js';
import { watch } from './watch.js';

/** Publishes a campaign to the target that `open` gives. */
export async function sync<Owned extends OwnedPage>(
  options: SyncOptions,
  open: (context: TargetContext) => Target<Owned> | Promise<Target<Owned>>,
): Promise<Outcome> {
  const { dryRun = false } = options;
  const signal = interruption('Interrupted. Run it again to finish.');
  const source = new Source(options, signal);
  const warn = (message: string): void => say('error', message);
  let opened: Target<Owned> | undefined;

  const publish = async (): Promise<Outcome> => {
    opened ??= await open({ campaign: await source.campaignId(), dryRun, signal, warn });
    const [target, tally] = [opened, new Tally(dryRun)];
    await Progress.during('Reading', async (progress) => {
      const pages = await source.pages(target.format);
      const byRecord = new Map(pages.map((page) => [toRecordKey(page), page]));
      const heirOf = async (record: string): Promise<Page | undefined> =>
        byRecord.get(record) ?? byRecord.get(await source.survivorOf(record));
      await new Publication(target, pages, { dryRun, signal, progress, tally, heirOf }).run();
    });
    if (!options.watch || !tally.isEmpty) tally.summarize();
    return tally.skipped ? 'skipped' : 'done';
  };

  return options.watch ? watch(source, signal, publish) : publish();
}
