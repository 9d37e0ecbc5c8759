import { toRecordKey } from '../../integrations/wiki-pages/marked-section.js';
import type { Outcome } from '../exit-codes.js';
import { interruption } from '../terminal/abort-on-interrupt.js';
import { Progress } from '../terminal/progress-bar.js';
import { Publication } from '../../integrations/wiki-sync/page-publisher.js';
import { Source } from '../../integrations/wiki-sync/campaign-page-client.js';
import type { SyncOptions } from '../sync/sync-options.js';
import { say, Tally } from '../../integrations/wiki-sync/sync-report.js';
import type { OwnedPage, Page, Target, TargetContext } from '../../integrations/wiki-sync/sync-target.js';
import { watch } from '../../integrations/wiki-sync/watch-changes.js';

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
