import type { BirthFacts } from '../../../domain/rules/facts.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import type { TimelineBatch } from '../../../domain/timeline/bulk/batch.js';
import type { Deed } from '../../../domain/timeline/deed.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import { yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import { BirthBatch } from './birth-batch.js';
import type { ImportDraft } from './import-draft.js';
import type { ItemChange } from './item-change.js';

interface DraftBatch extends TimelineBatch {
  readonly candidates: readonly ItemChange[];
}

/** Collects a draft's deeds, and adds the births of its new and changed characters. */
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
      if (before) change.written.unshift(...birthBatch.amend(character, before));
      else if (isOwnItem) change.written.unshift(...birthBatch.create(character));
      else births.push(...birthBatch.create(character).map(({ deed }) => deed as Deed<BirthFacts>));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      draft.reject(change, error);
    }
  }
  const candidates = draft.changes.filter(
    ({ failed, written, retracted, neededCharacters: needs }) =>
      !failed && (written.length + retracted.length > 0 || needs.some((id) => !stored.has(id))),
  );
  const needs = new Map(candidates.map((change, index) => [index, change.neededCharacters]));
  return { candidates, births, needs };
}
