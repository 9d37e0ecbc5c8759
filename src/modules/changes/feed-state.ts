import type { Scope } from '../../core/auth/scope.js';
import type { FeedContext, FeedEntity } from './feed.entity.js';

/** An `expired` lease still applies until a write ends it. A `fresh` lease needs no renewal. */
export type LeaseState = 'none' | 'expired' | 'running' | 'fresh';

/** A stored feed, beside the present state of its campaign. */
export interface FeedState {
  /** The scope of the feed's audience, with the campaign and the key as they are now. */
  readonly scope: Scope;
  readonly context: Omit<FeedContext, 'secrets'>;
  /** Null if nobody has read the feed yet. */
  readonly feed: FeedEntity | null;
  readonly lease: LeaseState;
}

export function isUpToDate({ scope, feed, context }: FeedState): boolean {
  if (feed?.sequence !== scope.campaign.sequence) return false;
  return feed.lens?.sight === context.sight && feed.lens.now === context.now;
}
