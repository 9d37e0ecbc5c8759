import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';
import type { ImportDraft } from '../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import { quote } from '../../import-export/file-problems.js';
import type { KankaEntity } from '../reading/parse-entity.js';
import type { KankaExport } from '../reading/read-kanka-export.js';

const MOST_NAMED = 10;

/** Collects what the import leaves out, and gives one warning for each category. */
class OmissionReport {
  private readonly categories = new Map<string, Set<string>>();

  /** `what` is the category, worded to follow "Left out". `which` names the omitted thing. */
  add(what: string, which: string): void {
    this.categories.set(what, (this.categories.get(what) ?? new Set<string>()).add(which));
  }

  /** Adds a part of an entity, listed under the entity's name. */
  addPartOf(what: string, { name }: { name: string }): void {
    this.add(`the ${what} of`, quote(name));
  }

  problems(): ImportProblem[] {
    return [...this.categories].map(([what, all]) => {
      const more = all.size > MOST_NAMED ? ` and ${all.size - MOST_NAMED} more` : '';
      const detail = `Left out ${what}: ${[...all].slice(0, MOST_NAMED).join(', ')}${more}.`;
      return { row: null, column: null, severity: 'warning', code: 'left-out', detail };
    });
  }
}

/** Maps a Kanka export's entities to one draft's records, and collects what is left out. */
export class KankaImportContext {
  readonly omissions = new OmissionReport();
  readonly entities: readonly KankaEntity[];
  /** By module id. */
  readonly tags: ReadonlyMap<number | undefined, KankaEntity>;
  /** Record ids, by Kanka entity id. */
  private readonly characters: Map<string, string>;
  private readonly places: Map<string, string>;

  constructor(
    readonly file: KankaExport,
    readonly draft: ImportDraft,
  ) {
    this.entities = [...file.entities.values()];
    this.tags = new Map(this.inModule('tags').map((tag) => [tag.moduleId, tag]));
    this.characters = indexByEntityId(draft.characters.stored.values());
    this.places = indexByEntityId(draft.places.stored.values());
  }

  inModule(name: string): KankaEntity[] {
    return this.entities.filter(({ module }) => module === name);
  }

  findTags(entity: KankaEntity): KankaEntity[] {
    return entity.tags.flatMap((id) => this.tags.get(id) ?? []);
  }

  findCharacter(entity: KankaEntity | undefined): CharacterRecord | undefined {
    if (entity?.module !== 'characters') return undefined;
    return this.draft.characters.get(this.characters.get(String(entity.id)) ?? '');
  }

  findPlace(entity: KankaEntity): PlaceRecord | undefined {
    if (entity.module !== 'locations') return undefined;
    return this.draft.places.get(this.places.get(String(entity.id)) ?? '');
  }

  /** Fails the item if the character was not imported. */
  requireCharacter(change: ItemChange, entity: KankaEntity): CharacterRecord | undefined {
    const character = this.findCharacter(entity);
    if (character) change.neededCharacters.push(character.id);
    else change.fail(null, 'unknown-reference', 'It names a character who has an error.');
    return character;
  }

  /** Remembers which record an entity created or changed. */
  registerRecord(change: ItemChange, entity: KankaEntity, { id }: { id: string }): void {
    change.set(entity.module === 'characters' ? this.characters : this.places, `${entity.id}`, id);
    change.set(this.draft.origins, id, { change, field: 'name', isOwnItem: true });
  }

  /** Whether the entity is private in Kanka, or its record is hidden in the campaign. */
  isHidden(entity: KankaEntity): boolean {
    const record = this.findCharacter(entity) ?? this.findPlace(entity);
    return entity.isPrivate || (record?.visibility ?? 'public') !== 'public';
  }
}

function indexByEntityId(records: Iterable<CharacterRecord | PlaceRecord>): Map<string, string> {
  const imported = [...records].filter(({ externalIds }) => externalIds.kanka !== undefined);
  return new Map(imported.map(({ id, externalIds }) => [String(externalIds.kanka), id]));
}
