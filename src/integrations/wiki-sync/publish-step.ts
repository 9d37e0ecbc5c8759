import type { CampaignPageClient } from './campaign-page-client.js';
import type { SyncReport } from './sync-report.js';
import { PageSkippedError } from './sync-target.js';

export interface PublishContext {
  readonly dryRun: boolean;
  readonly signal: AbortSignal;
  readonly progress: { begin(label: string, total: number): void; advance(amount: number): void };
  readonly report: SyncReport;
  readonly source: CampaignPageClient;
}

/** Makes one change, unless this is a dry run, and reports it. Returns false if it was skipped. */
export async function runStep(
  { dryRun, signal, report, progress }: PublishContext,
  action: Parameters<SyncReport['add']>[0],
  title: string,
  work: () => Promise<void>,
): Promise<boolean> {
  signal.throwIfAborted();
  try {
    if (!dryRun) await work();
    report.add(action, title);
    return true;
  } catch (error) {
    if (!(error instanceof PageSkippedError)) throw error;
    report.skip(title, error.message);
    return false;
  } finally {
    progress.advance(1);
  }
}
