import { describeLostValues } from '../../../core/records/merge-named-records.js';
import type { CharacterMerge } from '../../../core/records/record-dependents.js';
import {
  hasAnnotations,
  listLostAnnotations,
  mergeAnnotations,
} from '../../../domain/annotations.js';
import { withoutPlacement, type PlacedDeed } from '../../../domain/timeline/deed.js';
import type { DeedWrite } from '../../../domain/timeline/timeline-edit.js';
import { mostSecret } from '../../../domain/visibility.js';

interface MergedRepeat {
  readonly written: DeedWrite[];
  /** For the Storyteller's notes: the annotations that the kept deed did not take. */
  readonly note: string | null;
}

/** Gives the annotations of a deed that a merge retracts as a repeat to the deed that it repeats. */
export function mergeRepeatedDeed(
  repeat: PlacedDeed | undefined,
  kept: PlacedDeed,
  merge: CharacterMerge,
): MergedRepeat {
  if (!repeat || !hasAnnotations(repeat)) return { written: [], note: null };
  const isOpen =
    mostSecret(merge.secrecy.visibility, repeat.visibility, repeat.victorVisibility) === 'public';
  const deed = { ...withoutPlacement(kept), ...(isOpen && mergeAnnotations(repeat, kept)) };
  const heading = `From the merged ${repeat.facts.kind} deed:`;
  return {
    written: isOpen ? [{ deed, original: kept, onlyAnnotates: true }] : [],
    note: describeLostValues(heading, listLostAnnotations(repeat, deed)),
  };
}
