import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { Transfer, Verdict } from '../../../domain/rules/verdict.js';
import type { Casualties, Deed, Placement } from '../../../domain/timeline/deed.js';
import type { PartEntity } from '../entities/part.entity.js';

export type Part = Pick<
  PartEntity,
  'characterId' | 'role' | 'landmark' | 'game' | 'death' | 'state'
>;

/** All that judging gave, so that replaying it needs no rule. */
export interface Judged extends Casualties {
  readonly verdict: Verdict;
  readonly rulesetVersion: number;
  /** The ids of the verdict's transfers. */
  readonly ledger: readonly string[];
  readonly parts: readonly Part[];
}

interface Placed {
  readonly id: string;
  readonly placement: Placement;
  /** Set if the position has changed. */
  readonly formerPosition: string | null;
  /** The characters whose birth, First Death or death this is, or was. */
  readonly lives: readonly string[];
}

export type DeedEvent =
  | {
      readonly type: 'deed.recorded' | 'deed.amended';
      readonly data: Placed & {
        readonly deed: Deed;
        readonly judged: Judged;
        /** Those whom an amendment took out of it. */
        readonly formerPeople: readonly string[];
      };
    }
  | { readonly type: 'deed.rejudged'; readonly data: Placed & { readonly judged: Judged } }
  | { readonly type: 'deed.moved'; readonly data: Placed }
  | {
      readonly type: 'deed.retracted';
      readonly data: Pick<Placed, 'id' | 'lives'> & { readonly deed: Deed };
    };

export interface LedgerLine extends Transfer {
  readonly id: string;
  readonly date: StoryDate;
  /** The transfer that this one undoes. */
  readonly reverses: string | null;
}

export interface TransferEvent {
  readonly type: 'quickening.transferred';
  readonly data: { readonly deed: string; readonly transfers: readonly LedgerLine[] };
}
