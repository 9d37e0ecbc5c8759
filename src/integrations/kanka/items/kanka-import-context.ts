import type { Visibility } from '../../../domain/visibility.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { ChronicleRecord } from '../../../modules/chronicles/chronicle.record.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';
import type { ImportDraft } from '../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import type { KankaEntity, Privacy } from '../reading/parse-entity.js';
import type { KankaExport } from '../reading/read-kanka-export.js';
import type { KankaHistory } from './kanka-history.js';
import { isMoreSecret, type KankaVisibility } from './kanka-visibility.js';
import { OmissionReport } from './omission-report.js';

/** Maps a Kanka export's entities to one draft's records, and collects what is left out. */
export class KankaImportContext {
  readonly omissions = new OmissionReport();
  readonly entities: readonly KankaEntity[];
  /** By module id. */
  readonly tags: ReadonlyMap<number | undefined, KankaEntity>;
  /** Record ids, by Kanka entity id. A merged character's is the survivor's. */
  private readonly characters: Map<string, string>;
  private readonly places: Map<string, string>;
  private readonly removed = new Set<KankaEntity>();
  /** The ids of the chronicles that hide an entry which would otherwise be seen. */
  private readonly concealingChronicles: ReadonlySet<string>;

  constructor(
    readonly file: KankaExport,
    readonly draft: ImportDraft,
    readonly history: KankaHistory,
    readonly visibility: KankaVisibility,
  ) {
    this.entities = [...file.entities.values()];
    this.tags = new Map(this.inModule('tags').map((tag) => [tag.moduleId, tag]));
    this.characters = indexByEntityId(draft.characters.stored.values());
    this.places = indexByEntityId(draft.places.stored.values());
    for (const entity of this.entities) this.noteIfRemoved(entity);
    const { chronicles, entries } = draft.snapshot;
    const levels = new Map(chronicles.map(({ id, visibility }) => [id, visibility]));
    const concealed = entries.filter((entry) =>
      isMoreSecret(levels.get(entry.chronicleId ?? '') ?? 'public', entry.visibility),
    );
    this.concealingChronicles = new Set(concealed.flatMap(({ chronicleId }) => chronicleId ?? []));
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

  /** Whether the entity's record was deleted here, or merged into another. */
  isRemoved(entity: KankaEntity): boolean {
    return this.removed.has(entity);
  }

  isDeleted(entity: KankaEntity): boolean {
    return this.isRemoved(entity) && !this.findCharacter(entity);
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

  /** Who sees the entity once the import is done. */
  visibilityOf(entity: KankaEntity): Visibility {
    const record = this.findCharacter(entity) ?? this.findPlace(entity);
    if (record && this.isRemoved(entity) && !entity.isPrivate) return record.visibility;
    return this.visibility.of(entity, record?.visibility);
  }

  /** Finds or creates the chronicle that `content` goes into, and reveals it along with that. */
  chronicleFor(change: ItemChange, subject: CharacterRecord, content: Privacy): ChronicleRecord {
    const { chronicles } = this.draft;
    const before = chronicles.findOrCreate(change, subject, this.visibility.of(content));
    if (content.isPrivate) return before;
    const visibility = this.concealingChronicles.has(before.id)
      ? before.visibility
      : this.visibility.of(content, before.visibility);
    this.visibility.warnIfHidden(subject, visibility);
    if (visibility === before.visibility) return before;
    const after = { ...before, visibility };
    change.markUpdated();
    change.set(chronicles.changed, subject.id, after);
    return after;
  }

  private noteIfRemoved(entity: KankaEntity): void {
    if (this.findCharacter(entity) ?? this.findPlace(entity)) return;
    const { characters, places } = this.draft;
    const ids = this.history.recordsOf(String(entity.id));
    const gone = ids.filter((id) => !characters.stored.has(id) && !places.stored.has(id));
    if (gone.length === 0) return;
    this.removed.add(entity);
    const survivor = gone.map((id) => characters.findByIdOrSlug(id)).find(Boolean);
    if (survivor) this.characters.set(String(entity.id), survivor.id);
  }
}

function indexByEntityId(records: Iterable<CharacterRecord | PlaceRecord>): Map<string, string> {
  const imported = [...records].filter(({ externalIds }) => externalIds.kanka !== undefined);
  return new Map(imported.map(({ id, externalIds }) => [String(externalIds.kanka), id]));
}
