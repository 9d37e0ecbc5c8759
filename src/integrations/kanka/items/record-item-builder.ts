import { partition } from 'es-toolkit';
import { OPEN_PERIOD } from '../../../core/records/period.js';
import { patched } from '../../../domain/patch.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';
import { newImportedPlace } from '../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { nameKey } from '../../import-export/batch/name-index.js';
import { ValueMerger } from '../../import-export/batch/value-merger.js';
import { quote } from '../../import-export/file-problems.js';
import type { CharacterLink } from '../reading/character-link.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import { inferTraits, isHoly } from './infer-traits.js';
import type { KankaImportContext } from './kanka-import-context.js';
import { checkName, type KankaItem } from './kanka-item.js';
import type { KankaTextConverter } from './kanka-text-converter.js';

type CommonFields = Pick<PlaceRecord, 'name' | 'visibility' | 'tags' | 'externalIds'>;
type Aliases = CharacterRecord['aliases'];

/** Builds the items for characters and locations. Matches records by Kanka id, never by name. */
export class RecordItemBuilder {
  private readonly tagNames: ReadonlySet<string>;

  constructor(
    private readonly context: KankaImportContext,
    private readonly texts: KankaTextConverter,
  ) {
    this.tagNames = new Set([...context.tags.values()].map(({ name }) => name));
  }

  build(watches: readonly CharacterLink[]): KankaItem[] {
    const watchers = new Set(watches.filter((link) => !link.isPrivate).map(({ doer }) => doer));
    const { context } = this;
    const sources = [...context.inModule('characters'), ...context.inModule('locations')];
    const [removed, kept] = partition(sources, (source) => context.isRemoved(source));
    for (const { name } of removed) context.omissions.addRemoved(quote(name));
    return kept.map((source) => ({
      key: `entity ${source.id}`,
      source,
      write: (change): void => {
        checkName(change, 'The name', source.name);
        if (change.failed) return;
        if (source.module === 'locations') this.writePlace(change, source);
        else this.writeCharacter(change, source, watchers.has(source));
      },
    }));
  }

  private writeCharacter(change: ItemChange, entity: KankaEntity, watches: boolean): void {
    const { context } = this;
    const { characters } = context.draft;
    const stored = context.findCharacter(entity);
    const before =
      stored ??
      context.draft.newCharacter(entity.name, characters.slugs.allocate(change, entity.name));
    const common = this.mergeCommon(change, entity, stored);
    const traits = inferTraits(entity, context.findTags(entity), watches);
    const after = patched(before, {
      ...common,
      ...traits,
      affiliation: before.affiliation ?? traits.affiliation,
      aliases: this.mergeAliases(change, entity, before),
      biography: this.mergeText(change, entity, common, before.biography),
    });
    if (change.track(stored, after)) characters.put(change, after);
    context.registerRecord(change, entity, after);
  }

  private writePlace(change: ItemChange, entity: KankaEntity): void {
    const { context } = this;
    const { places } = context.draft;
    const stored = context.findPlace(entity);
    const before =
      stored ?? newImportedPlace(entity.name, places.slugs.allocate(change, entity.name));
    const common = this.mergeCommon(change, entity, stored);
    const after = {
      ...before,
      ...common,
      holyGround: before.holyGround || isHoly(entity, context.findTags(entity)),
      description: this.mergeText(change, entity, common, before.description),
    };
    if (entity.aliases.length > 0) context.omissions.addPartOf('aliases', entity);
    if (change.track(stored, after)) places.put(change, after);
    context.registerRecord(change, entity, after);
  }

  private mergeCommon(
    change: ItemChange,
    entity: KankaEntity,
    stored?: CommonFields,
  ): CommonFields {
    const all = this.context.findTags(entity);
    // A campaign's tags have no visibility, so private tags are left out.
    const given = all.flatMap(({ name, isPrivate }) => (isPrivate ? [] : name));
    if (given.length < all.length) this.context.omissions.addPartOf('private tags', entity);
    const kept = (stored?.tags ?? []).filter(
      (tag) => given.includes(tag) || !this.tagNames.has(tag),
    );
    const tags = [...new Set([...kept, ...given])];
    for (const tag of given) checkName(change, 'A tag', tag);
    change.checkLength(null, tags, 'tags');
    return {
      name: entity.name,
      visibility: this.context.visibility.merge(entity, entity, stored?.visibility),
      tags,
      externalIds: { kanka: String(entity.id), ...stored?.externalIds },
    };
  }

  private mergeText(
    change: ItemChange,
    entity: KankaEntity,
    { visibility }: CommonFields,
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

  private mergeAliases(change: ItemChange, entity: KankaEntity, before: CharacterRecord): Aliases {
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
