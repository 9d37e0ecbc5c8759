import type { Timestamped } from '../../core/records/timestamps.dto.js';
import type { Facts } from '../../domain/rules/facts.js';
import type { Verdict } from '../../domain/rules/verdict.js';
import type { PlacedDeed } from '../../domain/timeline/deed.js';

/** A deed with its verdict, and what one viewer may know of it. */
export interface VisibleDeed<F extends Facts = Facts> extends PlacedDeed, Timestamped {
  readonly facts: F;
  /** The deed's position in the order that the viewer reads. */
  readonly visiblePosition: string;
  readonly verdict: Verdict;
  readonly ledger: readonly string[];
  readonly rulesetVersion: number;
  readonly verdictSeen: boolean;
  /** False if its victor, or a death's killer, is hidden. */
  readonly victorSeen: boolean;
  readonly afterSeen: boolean;
  /** The deed's people whom the viewer does not see, or takes for mortals. */
  readonly concealed: Readonly<Record<string, 'hidden' | 'disguised'>> | null;
  readonly uncertain: boolean;
}
