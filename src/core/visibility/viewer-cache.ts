import { LRUCache } from 'lru-cache';
import type { Scope } from '../auth/scope.js';

const MAX_ENTRIES = 200;

type Entries<Value> = LRUCache<string, { sequence: number; value: Promise<Value> }>;

/** Holds a value that is computed once for each viewer and each state of a campaign. */
export class ViewerCache<Value> {
  /** Each transaction has entries of its own, since what it reads may never be committed. */
  private readonly byConnection = new WeakMap<object, Entries<Value>>();

  constructor(private readonly compute: (scope: Scope) => Promise<Value>) {}

  get(scope: Scope): Promise<Value> {
    const { db, campaign, viewer } = scope;
    const entries: Entries<Value> =
      this.byConnection.get(db.identity) ?? new LRUCache({ max: MAX_ENTRIES });
    this.byConnection.set(db.identity, entries);
    const key = [campaign.id, viewer.role, ...viewer.ownCharacters].join();
    const cached = entries.get(key);
    if (cached?.sequence === campaign.sequence) return cached.value;

    const value = this.compute(scope);
    entries.set(key, { sequence: campaign.sequence, value });
    value.catch(() => entries.delete(key));
    return value;
  }
}
