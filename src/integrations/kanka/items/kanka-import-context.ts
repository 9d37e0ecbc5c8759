import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { PlaceRecord } from '../../../modules/places/place.record.js';
import type { ExternalIds } from '../../../core/api/fields/record-fields.js';
import type { Change } from '../../import-export/batch/item-change.js';
import type { Draft } from '../../import-export/batch/import-draft.js';
import { LeftOut } from '../omission-report.js';
import type { Entity, Guarded } from '../reading/kanka-entity.js';
import type { KankaExport } from '../reading/read-kanka-export.js';

/** An export beside one draft: which entity is which record, and what has been left out. */
export class World {
  readonly leftOut = new LeftOut();
  readonly entities: readonly Entity[];
  /** By module id. */
  readonly tags: ReadonlyMap<number | undefined, Entity>;
  /** The ids of records, by the ids of their entities. */
  private readonly characters: Map<string, string>;
  private readonly places: Map<string, string>;

  constructor(
    readonly file: KankaExport,
    readonly draft: Draft,
  ) {
    this.entities = [...file.entities.values()];
    this.tags = new Map(this.inModule('tags').map((tag) => [tag.moduleId, tag]));
    this.characters = byEntity(draft.characters.stored);
    this.places = byEntity(draft.places.stored);
  }

  inModule(name: string): Entity[] {
    return this.entities.filter(({ module }) => module === name);
  }

  tagsOf(entity: Entity): Entity[] {
    return entity.tags.flatMap((id) => this.tags.get(id) ?? []);
  }

  character(entity: Entity | undefined): CharacterRecord | undefined {
    if (entity?.module !== 'characters') return undefined;
    return this.draft.characters.get(this.characters.get(String(entity.id)) ?? '');
  }

  place(entity: Entity): PlaceRecord | undefined {
    if (entity.module !== 'locations') return undefined;
    return this.draft.places.get(this.places.get(String(entity.id)) ?? '');
  }

  /** The character, whom the change cannot do without. */
  needed(change: Change, entity: Entity): CharacterRecord | undefined {
    const character = this.character(entity);
    if (character) change.needs.push(character.id);
    else change.fail(null, 'unknown-reference', 'It names a character who has an error.');
    return character;
  }

  /** Notes the record that an entity has made or altered. */
  pair(change: Change, entity: Entity, { id }: { id: string }): void {
    change.set(entity.module === 'characters' ? this.characters : this.places, `${entity.id}`, id);
    change.set(this.draft.origins, id, { change, field: 'name', own: true });
  }

  /** Private in Kanka, or hidden here. */
  guardOf(entity: Entity): Guarded {
    const record = this.character(entity) ?? this.place(entity);
    return { isPrivate: entity.isPrivate || (record?.visibility ?? 'public') !== 'public' };
  }
}

function byEntity(records: ReadonlyMap<string, { externalIds: ExternalIds }>): Map<string, string> {
  return new Map(
    [...records].flatMap(([id, { externalIds }]) =>
      externalIds.kanka === undefined ? [] : [[String(externalIds.kanka), id] as const],
    ),
  );
}
