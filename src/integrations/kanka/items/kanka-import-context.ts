import { randomUUID } from 'node:crypto';
import type { Visibility } from '../../../domain/visibility.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { ChronicleRecord } from '../../../modules/chronicles/chronicle.record.js';
import type { GroupRecord } from '../../../modules/groups/group.record.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';
import type { StoryEventRecord } from '../../../modules/story-events/story-event.record.js';
import type { ImportDraft } from '../../import-export/batch/import-draft.js';
import type { ItemChange } from '../../import-export/batch/item-change.js';
import type { ValueMerger } from '../../import-export/batch/value-merger.js';
import type { KankaEntity, Privacy } from '../reading/parse-entity.js';
import type { KankaExport } from '../reading/read-kanka-export.js';
import { EntityIndex } from './entity-index.js';
import type { KankaHistory } from './kanka-history.js';
import { isMoreSecret, type KankaVisibility } from './kanka-visibility.js';
import { OmissionReport } from './omission-report.js';

export type RecordType = 'character' | 'place' | 'group' | 'story-event';
type EntityRecord = CharacterRecord | PlaceRecord | GroupRecord | StoryEventRecord;

const RECORD_TYPES = new Map<string, RecordType>([
  ['characters', 'character'],
  ['locations', 'place'],
  ['organisations', 'group'],
  ['families', 'group'],
  ['events', 'story-event'],
]);

/** The type of record that an entity becomes, if it is one that has Kanka's id. */
export function recordTypeOf({ module }: KankaEntity): RecordType | undefined {
  return RECORD_TYPES.get(module);
}

/** Maps a Kanka export's entities to one draft's records, and collects what is left out. */
export class KankaImportContext extends EntityIndex {
  readonly omissions = new OmissionReport();
  /** Record ids, by the record's type and Kanka's entity id. A merged record's is the survivor's. */
  private readonly ids = new Map<string, string>();
  private readonly removed = new Set<KankaEntity>();
  /** The ids of the chronicles that hide an entry which would otherwise be seen. */
  private readonly concealingChronicles: ReadonlySet<string>;

  constructor(
    file: KankaExport,
    readonly draft: ImportDraft,
    readonly history: KankaHistory,
    readonly visibility: KankaVisibility,
  ) {
    super(file);
    const { characters, places, groups, storyEvents } = draft.snapshot;
    const stored = {
      character: characters,
      place: places,
      group: groups,
      'story-event': storyEvents,
    };
    for (const [type, records] of Object.entries(stored)) {
      for (const { id, externalIds } of records.values()) {
        if (externalIds.kanka !== undefined) this.ids.set(`${type} ${externalIds.kanka}`, id);
      }
    }
    for (const entity of this.entities) this.noteIfRemoved(entity);
    const { chronicles, entries } = draft.snapshot;
    const levels = new Map(chronicles.map(({ id, visibility }) => [id, visibility]));
    const concealed = entries.filter((entry) =>
      isMoreSecret(levels.get(entry.chronicleId ?? '') ?? 'public', entry.visibility),
    );
    this.concealingChronicles = new Set(concealed.flatMap(({ chronicleId }) => chronicleId ?? []));
  }

  /** The id that the entity's record has or will have, so that an earlier item can link to it. */
  idFor(entity: KankaEntity): string {
    const id = this.ids.get(toKey(entity)) ?? randomUUID();
    this.ids.set(toKey(entity), id);
    return id;
  }

  findCharacter(entity: KankaEntity | undefined): CharacterRecord | undefined {
    return this.draft.characters.get(this.findId(entity));
  }

  findPlace(entity: KankaEntity | undefined): PlaceRecord | undefined {
    return this.draft.places.get(this.findId(entity));
  }

  findStoryEvent(entity: KankaEntity): StoryEventRecord | undefined {
    return this.draft.storyEvents.get(this.findId(entity));
  }

  findRecord(entity: KankaEntity): EntityRecord | undefined {
    return (
      this.findCharacter(entity) ??
      this.findPlace(entity) ??
      this.draft.groups.get(this.findId(entity)) ??
      this.findStoryEvent(entity)
    );
  }

  /** Merges the id of a record's place with the location that Kanka gives it. */
  mergePlace(
    merger: ValueMerger,
    stored: string | null,
    location: KankaEntity | undefined,
  ): string | null {
    if (!location) return merger.value(stored, null, null);
    const given = this.findPlace(location)?.id;
    // The id of a hidden place is kept when that place is merged, so that it stays hidden.
    return !given || this.draft.places.findByIdOrSlug(stored ?? '')?.id === given ? stored : given;
  }

  /** Whether the entity's record was deleted here, or merged into another. */
  isRemoved(entity: KankaEntity): boolean {
    return this.removed.has(entity);
  }

  isDeleted(entity: KankaEntity): boolean {
    return this.isRemoved(entity) && !this.findRecord(entity);
  }

  /** Fails the item if the character was not imported. */
  requireCharacter(change: ItemChange, entity: KankaEntity): CharacterRecord | undefined {
    const character = this.findCharacter(entity);
    if (character) change.neededCharacters.push(character.id);
    else change.fail(null, 'unknown-reference', 'It names a character who has an error.');
    return character;
  }

  /** Remembers which item created or changed a record. */
  registerRecord(change: ItemChange, { id }: { id: string }): void {
    change.set(this.draft.origins, id, { change, field: 'name', isOwnItem: true });
  }

  /** Who sees the entity once the import is done. */
  visibilityOf(entity: KankaEntity): Visibility {
    const record = this.findRecord(entity);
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

  findId(entity: KankaEntity | undefined): string {
    return (entity && this.ids.get(toKey(entity))) ?? '';
  }

  private noteIfRemoved(entity: KankaEntity): void {
    if (!recordTypeOf(entity) || this.findRecord(entity)) return;
    const { characters, places, groups, storyEvents } = this.draft;
    const ids = this.history.recordsOf(String(entity.id));
    const gone = ids.filter(
      (id) => ![characters, places, groups, storyEvents].some(({ stored }) => stored.has(id)),
    );
    if (gone.length === 0) return;
    this.removed.add(entity);
    const merged = entity.module === 'characters' ? characters : places;
    const survivor = gone.map((id) => merged.findByIdOrSlug(id)).find(Boolean);
    if (survivor) this.ids.set(toKey(entity), survivor.id);
  }
}

function toKey(entity: KankaEntity): string {
  return `${recordTypeOf(entity)} ${entity.id}`;
}
