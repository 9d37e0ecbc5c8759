import type { StoryDate } from '../dates/story-date.js';
import { sameOnceStored } from '../json/clone-json.js';
import { Refusal } from '../rules/refusal.js';
import type { Transfer } from '../rules/verdict.js';
import {
  withoutPlacement,
  type Casualties,
  type Deed,
  type Outcome,
  type PlacedDeed,
} from './deed.js';
import type { DeedGraph } from './placing/deed-graph.js';
import type { StoredDeed } from './timeline-source.js';

export interface DeedWrite {
  readonly deed: Deed;
  /** The stored deed, for an amendment. */
  readonly original?: PlacedDeed;
  /** The names of the supplied rolls that came with this request. */
  readonly freshRolls?: readonly string[];
  /** The request gave no date, so the deed must follow every deed of the present. */
  readonly undated?: boolean;
  /** Only the annotations change, so the deed is neither placed nor judged again. */
  readonly onlyAnnotates?: boolean;
  /** Another campaign has accepted the deed, so it is judged as leniently as a stored one. */
  readonly isCopy?: boolean;
  /** Who dies in the deed, if a trial has already shown that. */
  readonly casualties?: Casualties;
}

/** The deeds that one write records, amends and retracts. */
export interface TimelineEdit {
  readonly written: readonly DeedWrite[];
  readonly retracted: readonly PlacedDeed[];
  /** Set if the edit takes back an earlier write, so that every written deed was accepted before. */
  readonly restores?: EarlierTimeline;
}

/** What an earlier write replaced, besides the deeds themselves. */
export interface EarlierTimeline {
  /**
   * By deed, the outcomes from before that write. They are given only if the timeline has not changed
   * since, and then stand again as they were, even if a rule has been corrected meanwhile.
   */
  readonly outcomes: ReadonlyMap<string, Outcome> | null;
  /** By deed, the transfers that the write reversed. */
  readonly reversed: ReadonlyMap<string, readonly ReversedTransfer[]>;
}

export interface ReversedTransfer {
  readonly id: string;
  readonly reversalId: string;
  readonly date: StoryDate;
  readonly transfer: Transfer;
}

/** The ids of the deeds that the edit records, and that are therefore not stored yet. */
export function newDeedIds({ written }: TimelineEdit): Set<string> {
  return new Set(written.flatMap(({ deed, original }) => (original ? [] : deed.id)));
}

/** The part of the timeline that an edit reached, as the edit leaves it. */
export interface EditResult {
  readonly graph: DeedGraph;
  /** The deeds that were read, as they were before the edit. */
  readonly stored: ReadonlyMap<string, StoredDeed>;
  /** The outcome of every deed that was judged, in timeline order. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
}

/** No order of deeds fits the edit. The message may contain mentions. */
export class TimelineConflict extends Error {
  constructor(
    message: string,
    readonly deeds: readonly Deed[],
  ) {
    super(message);
  }
}

/** Whether the error refuses an edit, and is not a failure of the service. */
export function isRejection(error: unknown): error is TimelineConflict | Refusal {
  return error instanceof TimelineConflict || error instanceof Refusal;
}

/** Whether a write states a stored deed just as it is. */
export function changesNothing({ deed, original }: DeedWrite): boolean {
  return (
    original !== undefined && sameOnceStored(withoutPlacement(original), withoutPlacement(deed))
  );
}
