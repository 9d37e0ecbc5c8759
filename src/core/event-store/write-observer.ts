import type { CampaignTransaction } from './write.js';

/** Looks at a campaign before a write changes it. Any provider of this class is found and used. */
export abstract class WriteObserver {
  /** The campaign is locked, and as the last write left it. A dry run is not observed. */
  abstract beforeWrite(tx: Omit<CampaignTransaction, 'append'>): Promise<void>;
}
