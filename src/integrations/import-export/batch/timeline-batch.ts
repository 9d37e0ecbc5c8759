import type { BirthFacts } from '../../../domain/rules/facts.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import type { TimelineBatch, Rejection } from '../../../domain/timeline/bulk/batch.js';
import type { Deed } from '../../../domain/timeline/deed.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import { withNames } from '../../../domain/timeline/mention.js';
import { yieldToEventLoop } from '../../../domain/timeline/yield-to-event-loop.js';
import type { Change } from './item-change.js';
import type { Draft } from './import-draft.js';
import { Nursery } from './birth-batch.js';

interface DraftBatch extends TimelineBatch {
  readonly candidates: readonly Change[];
}

/** All that a draft puts on the timeline, with the births that its profiles call for. */
export async function timelineBatch(draft: Draft, rules: Rules): Promise<DraftBatch> {
  const nursery = new Nursery(rules, draft.holdings);
  const births: Deed<BirthFacts>[] = [];
  const { changed, stored } = draft.characters;
  for (const character of changed.values()) {
    await yieldToEventLoop();
    const origin = draft.origins.get(character.id);
    if (!origin) continue;
    const { change, own } = origin;
    const before = stored.get(character.id);
    try {
      if (before) change.written.unshift(...nursery.amendment(character, before));
      else if (own) change.written.unshift({ deed: nursery.birth(character) });
      else births.push(nursery.birth(character));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failFor(draft, change, error);
    }
  }
  const candidates = draft.changes.filter(
    ({ failed, written, retracted, needs }) =>
      !failed && (written.length + retracted.length > 0 || needs.some((id) => !stored.has(id))),
  );
  return { candidates, births, needs: new Map(candidates.map(({ needs }, at) => [at, needs])) };
}

export function failFor(
  draft: Draft,
  change: Change,
  fault: Rejection,
  field = change.blamed,
): void {
  const detail = withNames(fault.message, (id) => draft.characters.get(id)?.name);
  change.fail(field, fault instanceof Refusal ? fault.code : 'timeline-conflict', detail);
}
