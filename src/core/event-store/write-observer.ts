import type { CampaignTransaction } from './write.js';

/** Reads a campaign just before each write. Every provider that extends this class is used. */
export abstract class WriteObserver {
  /** Called with the campaign locked and not yet changed. Not called for a dry run. */
  abstract beforeWrite(tx: Omit<CampaignTransaction, 'append'>): Promise<void>;
}
