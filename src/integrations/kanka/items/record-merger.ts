import { partition } from 'es-toolkit';
import type { StoredAlias } from '../../../core/records/alias.js';
import { OPEN_PERIOD } from '../../../core/records/period.js';
import type { Visibility } from '../../../domain/visibility.js';
import type { GroupRecord } from '../../../modules/groups/group.record.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { nameKey, type NameIndex } from '../../import-export/batch/name-index.js';
import { ValueMerger } from '../../import-export/batch/value-merger.js';
import { quote } from '../../import-export/file-problems.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import type { AnnotationMerger } from './annotation-merger.js';
import { recordTypeOf, type KankaImportContext, type RecordType } from './kanka-import-context.js';
import { checkName, type KankaItem } from './kanka-item.js';
import type { KankaTextConverter } from './kanka-text-converter.js';

type CommonFields = Pick<
  PlaceRecord,
  'visibility' | 'tags' | 'sources' | 'fields' | 'storytellerNotes' | 'externalIds'
>;

/** Merges what characters, places, groups and story events have alike with Kanka's entities. */
export class RecordMerger {
  constructor(
    private readonly context: KankaImportContext,
    private readonly texts: KankaTextConverter,
    private readonly annotations: AnnotationMerger,
  ) {}

  /** Builds an item for each entity that becomes a record of this type, unless it was removed here. */
  toItems(type: RecordType, write: (change: ItemChange, entity: KankaEntity) => void): KankaItem[] {
    const { context } = this;
    const sources = context.entities.filter((entity) => recordTypeOf(entity) === type);
    const [removed, kept] = partition(sources, (source) => context.isRemoved(source));
    for (const { name } of removed) context.omissions.addRemoved(quote(name));
    return kept.map((source) => ({
      key: `entity ${source.id}`,
      source,
      write: (change): void => {
        checkName(change, 'The name', source.name);
        if (!change.failed) write(change, source);
      },
    }));
  }

  /** Creates or updates a place or a group. `mergeOwn` gives the fields that only its kind has. */
  write<Data extends PlaceRecord | GroupRecord>(
    change: ItemChange,
    entity: KankaEntity,
    index: NameIndex<Data>,
    blank: (name: string, slug: string) => Data,
    mergeOwn?: (before: Data) => Partial<Data>,
  ): Data {
    const { context } = this;
    const id = context.idFor(entity);
    const stored = index.get(context.findId(entity));
    const before = stored ?? {
      ...blank(entity.name, index.slugs.allocate(change, entity.name)),
      id,
    };
    const visibility = context.visibility.merge(entity, entity, stored?.visibility);
    const after = {
      ...before,
      ...this.mergeCommon(change, entity, before, visibility),
      ...mergeOwn?.(before),
      name: entity.name,
      description: this.mergeText(change, entity, visibility, before.description),
    };
    if (change.track(stored, after)) index.put(change, after);
    context.registerRecord(change, after);
    return after;
  }

  mergeCommon(
    change: ItemChange,
    entity: KankaEntity,
    before: CommonFields,
    visibility: Visibility,
  ): Omit<CommonFields, 'sources'> {
    const { notes, ...annotations } = this.annotations.merge(
      change,
      entity,
      visibility,
      before,
      before.storytellerNotes,
    );
    const externalIds = { kanka: String(entity.id), ...before.externalIds };
    return { ...annotations, storytellerNotes: notes, visibility, externalIds };
  }

  mergeText(
    change: ItemChange,
    entity: KankaEntity,
    visibility: Visibility,
    stored: string | null,
  ): string | null {
    const merger = new ValueMerger(this.context.draft.options);
    const text = merger.value(
      stored,
      this.texts.toMarkdown(change, entity, visibility, stored),
      null,
    );
    merger.reportTo(change, quote(entity.name));
    return text;
  }

  mergeAliases(
    change: ItemChange,
    entity: KankaEntity,
    before: Pick<PlaceRecord, 'id' | 'aliases'>,
  ): readonly StoredAlias[] {
    const { history, omissions, visibility } = this.context;
    change.checkLength(null, entity.aliases, 'aliases');
    if (change.failed) return before.aliases;
    let { aliases } = before;
    for (const alias of entity.aliases) {
      const { name } = alias;
      checkName(change, 'An alias', name);
      const isSame = (other: { name: string }): boolean => nameKey(other.name) === nameKey(name);
      if (aliases.some(isSame)) {
        aliases = aliases.map((one) =>
          isSame(one)
            ? { ...one, visibility: visibility.merge(entity, alias, one.visibility) }
            : one,
        );
      } else if (history.had('alias', before.id, name)) {
        omissions.addRemoved(`the alias ${quote(name)}`);
      } else aliases = [...aliases, { name, ...OPEN_PERIOD, visibility: visibility.of(alias) }];
    }
    change.checkLength(null, aliases, 'aliases');
    return aliases;
  }
}
