import { BotSession, type BotCredentials } from '../../integrations/mediawiki/sync/bot-session.js';
import { MediawikiApi } from '../../integrations/mediawiki/sync/mediawiki-api.js';
import { MediawikiPageClient } from '../../integrations/mediawiki/sync/mediawiki-page-client.js';
import { MediawikiTarget } from '../../integrations/mediawiki/sync/mediawiki-target.js';
import { MediawikiPortraits } from '../../integrations/mediawiki/sync/mediawiki-portraits.js';
import type { BotIdentity } from '../../integrations/mediawiki/sync/user-agent.js';
import { VaultFolder } from '../../integrations/obsidian/sync/vault-folder.js';
import { VaultTarget } from '../../integrations/obsidian/sync/vault-target.js';
import {
  CampaignPageClient,
  type CampaignOptions,
} from '../../integrations/wiki-sync/campaign-page-client.js';
import { PagePublisher } from '../../integrations/wiki-sync/page-publisher.js';
import { publishPortraits } from '../../integrations/wiki-sync/publish-portraits.js';
import { SyncReport } from '../../integrations/wiki-sync/sync-report.js';
import type { SyncTarget, TargetContext } from '../../integrations/wiki-sync/sync-target.js';
import { watchChanges } from '../../integrations/wiki-sync/watch-changes.js';
import { CommandError, type Outcome } from '../../platform/command-error.js';
import { abortOnInterrupt } from '../terminal/abort-on-interrupt.js';
import { printLine } from '../terminal/print.js';
import { ProgressBar } from '../terminal/progress-bar.js';

export interface SyncOptions extends CampaignOptions {
  readonly dryRun?: boolean;
  readonly watch?: boolean;
}

export interface MediawikiOptions extends SyncOptions, BotCredentials, BotIdentity {
  readonly wiki: string;
}

export function syncMediawiki(options: MediawikiOptions): Promise<Outcome> {
  if (!options.password) throw new CommandError('usage', 'The bot password is empty.');
  return sync(options, (context) => {
    const session = new BotSession(new MediawikiApi(options.wiki, options, context), options);
    const portraits = new MediawikiPortraits(session, context);
    return new MediawikiTarget(new MediawikiPageClient(session), portraits, context);
  });
}

export function syncObsidian(folder: string, options: SyncOptions): Promise<Outcome> {
  return sync(options, (context) => new VaultTarget(new VaultFolder(folder), context));
}

async function sync(
  options: SyncOptions,
  openTarget: (context: TargetContext) => SyncTarget,
): Promise<Outcome> {
  const { dryRun = false } = options;
  const signal = abortOnInterrupt('Interrupted. Run it again to finish.');
  const source = new CampaignPageClient(options, signal);
  const warn = (message: string): void => printLine('error', message);
  let opened: SyncTarget | undefined;

  const publish = async (): Promise<Outcome> => {
    opened ??= openTarget({ campaign: await source.campaignId(), signal, warn });
    const [target, report] = [opened, new SyncReport(dryRun, printLine)];
    await ProgressBar.showDuring('Reading', async (progress) => {
      const context = { dryRun, signal, progress, report, source };
      const pages = await publishPortraits(
        target.portraits,
        await source.pages(target.format),
        context,
      );
      await new PagePublisher(target, pages, context).run();
    });
    if (!options.watch || !report.isEmpty) report.summarize();
    return report.skipped ? 'skipped' : 'done';
  };

  return options.watch ? watchChanges(source, signal, printLine, publish) : publish();
}
