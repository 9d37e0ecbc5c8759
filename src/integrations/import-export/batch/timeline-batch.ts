import type { BirthFacts } from '../../../domain/rules/facts.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import type { TimelineBatch, Rejection } from '../../../domain/timeline/bulk/batch.js';
import type { Deed } from '../../../domain/timeline/deed.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import { withNames } from '../../../domain/timeline/mention.js';
import { yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import type { ItemChange } from './item-change.js';
import type { ImportDraft } from './import-draft.js';
import { BirthBatch } from './birth-batch.js';

interface DraftBatch extends TimelineBatch {
  readonly candidates: readonly ItemChange[];
}

/** All that a draft puts on the timeline, with the births that its profiles call for. */
export async function toTimelineBatch(draft: ImportDraft, rules: Rules): Promise<DraftBatch> {
  const birthBatch = new BirthBatch(rules, draft.snapshot);
  const births: Deed<BirthFacts>[] = [];
  const { changed, stored } = draft.characters;
  for (const character of changed.values()) {
    await yieldToEventLoop();
    const origin = draft.origins.get(character.id);
    if (!origin) continue;
    const { change, isOwnItem } = origin;
    const before = stored.get(character.id);
    try {
      if (before) change.written.unshift(...birthBatch.amendment(character, before));
      else if (isOwnItem) change.written.unshift({ deed: birthBatch.birth(character) });
      else births.push(birthBatch.birth(character));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failWithFault(draft, change, error);
    }
  }
  const candidates = draft.changes.filter(
    ({ failed, written, retracted, neededCharacters: needs }) =>
      !failed && (written.length + retracted.length > 0 || needs.some((id) => !stored.has(id))),
  );
  return {
    candidates,
    births,
    needs: new Map(candidates.map(({ neededCharacters: needs }, at) => [at, needs])),
  };
}

export function failWithFault(
  draft: ImportDraft,
  change: ItemChange,
  fault: Rejection,
  field = change.conflictField,
): void {
  const detail = withNames(fault.message, (id) => draft.characters.get(id)?.name);
  change.fail(field, fault instanceof Refusal ? fault.code : 'timeline-conflict', detail);
}
