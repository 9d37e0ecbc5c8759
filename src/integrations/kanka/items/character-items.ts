import { patched } from '../../../domain/patch.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import type { KankaPortraits } from '../kanka-portraits.js';
import type { CharacterLink } from '../reading/character-link.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import { inferTraits } from './infer-traits.js';
import type { KankaImportContext } from './kanka-import-context.js';
import type { KankaItem } from './kanka-item.js';
import { withDateInWords } from './merge-date.js';
import { mergePortrait } from './merge-portrait.js';
import type { RecordMerger } from './record-merger.js';

/** Builds an item for each character. Matches them by Kanka's id, never by name. */
export function buildCharacterItems(
  context: KankaImportContext,
  records: RecordMerger,
  portraits: KankaPortraits,
  watches: readonly CharacterLink[],
): KankaItem[] {
  const { draft } = context;
  const watchers = new Set(watches.filter((link) => !link.isPrivate).map(({ doer }) => doer));
  return records.toItems('character', (change: ItemChange, entity: KankaEntity) => {
    const stored = context.findCharacter(entity);
    const before = stored ?? {
      ...draft.newCharacter(entity.name, draft.characters.slugs.allocate(change, entity.name)),
      id: context.idFor(entity),
    };
    const visibility = context.visibility.merge(entity, entity, stored?.visibility);
    const traits = inferTraits(entity, context.findTags(entity), watchers.has(entity));
    const source = withDateInWords(entity, 'Date of death', context.findDate(entity, 'death'));
    const merged = patched(before, {
      ...records.mergeCommon(change, source, before, visibility),
      ...traits,
      name: entity.name,
      affiliation: before.affiliation ?? traits.affiliation,
      aliases: records.mergeAliases(change, entity, before),
      biography: records.mergeText(change, entity, visibility, before.biography),
    });
    const after = mergePortrait(context, portraits, change, entity, merged);
    if (change.track(stored, after)) draft.characters.put(change, after);
    context.registerRecord(change, after);
  });
}
