import type { Outcome } from '../exit-codes.js';
import { interruption } from '../interruption.js';
import { Progress } from '../progress.js';
import { Publication } from './publication.js';
import { Source } from './source.js';
import type { SyncOptions } from './sync-options.js';
import { say, Tally } from './tally.js';
import type { OwnedPage, Page, Target, TargetContext } from './target.js';

/** Publishes a campaign to the target that `open` gives. */
export async function sync<Owned extends OwnedPage>(
  options: SyncOptions,
  open: (context: TargetContext) => Target<Owned> | Promise<Target<Owned>>,
): Promise<Outcome> {
  const { dryRun = false } = options;
  const signal = interruption('Interrupted. Run it again to finish.');
  const source = new Source(options, signal);
  const warn = (message: string): void => say('error', message);
  const target = await open({ campaign: await source.campaignId(), dryRun, signal, warn });
  const tally = new Tally(dryRun);
  await Progress.during('Reading', async (progress) => {
    const pages = await source.pages(target.format);
    const heirOf = async (record: string): Promise<Page | undefined> => {
      const [type, id = ''] = record.split(':');
      const survivor = type === 'character' ? await source.survivorOf(id) : undefined;
      return pages.find((page) => page.id === survivor);
    };
    await new Publication(target, pages, { dryRun, signal, progress, tally, heirOf }).run();
  });
  tally.summarize();
  return tally.skipped ? 'skipped' : 'done';
}
