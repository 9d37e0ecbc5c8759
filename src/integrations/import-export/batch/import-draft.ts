import { randomUUID } from 'node:crypto';
import type { WriteScope } from '../../../core/auth/scope.js';
import {
  type CharacterRecord,
  newCharacter,
} from '../../../modules/characters/character.record.js';
import { presentOf } from '../../../core/timeline/present.js';
import { newPlace, type PlaceRecord } from '../../../modules/places/place.record.js';
import { ItemChange, type ItemProblem } from './item-change.js';
import { ChronicleBatch } from './chronicle-batch.js';
import type { CampaignSnapshot } from './campaign-snapshot.repository.js';
import { NameIndex, type NamedRecord } from './name-index.js';

export interface DraftOptions {
  /** Whether an unknown name makes a record. */
  readonly missing: 'create' | 'refuse';
  /** What earlier drafts found wrong with items, which are therefore left out. */
  readonly refused: ReadonlyMap<number, readonly ItemProblem[]>;
}

/** Where a record came from. */
export interface RecordOrigin {
  readonly change: ItemChange;
  readonly field: string;
  /** The item is the record's own, and does not merely name it. */
  readonly isOwnItem: boolean;
}

/** A campaign in memory, as an import's items change it one by one. */
export class ImportDraft {
  readonly characters: NameIndex<CharacterRecord>;
  readonly places: NameIndex<PlaceRecord>;
  readonly chronicles: ChronicleBatch;
  readonly changes: ItemChange[] = [];
  /** By the record's id. */
  readonly origins = new Map<string, RecordOrigin>();
  /** Items that stand only if an earlier one falls, put to the timeline to find out. */
  readonly fallbacks = new Set<ItemChange>();
  private readonly profile: CharacterRecord;

  constructor(
    tx: WriteScope,
    readonly snapshot: CampaignSnapshot,
    readonly options: DraftOptions,
    readonly isBeforeJudging: boolean,
  ) {
    this.characters = new NameIndex('character', snapshot.characters);
    this.places = new NameIndex('place', snapshot.places);
    this.chronicles = new ChronicleBatch(snapshot.chronicles);
    this.profile = newCharacter(0, '', '', presentOf(tx.campaign));
  }

  /** Runs one item, and takes it out again if it fails. */
  attempt(item: number, work: (change: ItemChange) => void): ItemChange {
    const change = new ItemChange(item);
    work(change);
    const known = change.failed ? [] : (this.options.refused.get(item) ?? []);
    for (const { field, code, detail } of known) change.fail(field, code, detail);
    if (change.failed) change.undo();
    this.changes.push(change);
    return change;
  }

  /** Its `entry` is given when it is stored, as is a new place's. */
  newCharacter(name: string, slug: string): CharacterRecord {
    return { ...this.profile, id: randomUUID(), name, slug };
  }

  newPlace(name: string, slug: string): PlaceRecord {
    return newPlace(0, name, slug);
  }

  /** The one whom `text` names. If that is nobody yet, they are made with `traits`. */
  resolveCharacter(
    change: ItemChange,
    field: string,
    text: string,
    traits?: Partial<CharacterRecord>,
  ): CharacterRecord | undefined {
    const make = (slug: string): CharacterRecord => ({
      ...this.newCharacter(text, slug),
      ...traits,
    });
    const character = this.resolve(
      this.characters,
      { change, field, isOwnItem: false },
      text,
      make,
    );
    if (character) change.neededCharacters.push(character.id);
    return character;
  }

  resolvePlace(change: ItemChange, field: string, text: string): PlaceRecord | undefined {
    const make = (slug: string): PlaceRecord => this.newPlace(text, slug);
    return this.resolve(this.places, { change, field, isOwnItem: false }, text, make);
  }

  private resolve<Record extends NamedRecord>(
    index: NameIndex<Record>,
    origin: RecordOrigin,
    text: string,
    make: (slug: string) => Record,
  ): Record | undefined {
    const { change, field } = origin;
    const matches = index.findMatches(text);
    if (matches.length > 1) return index.failAsAmbiguous(change, field, text, matches);
    if (matches[0]) return matches[0];
    if (this.options.missing === 'refuse') return failAsUnknown(change, field, index.noun, text);
    const record = make(index.slugs.allocate(change, text));
    index.put(change, record);
    change.set(this.origins, record.id, origin);
    return record;
  }
}

export function failAsUnknown(
  change: ItemChange,
  field: string,
  noun: string,
  text: string,
): undefined {
  return change.fail(field, 'unknown-reference', `There is no ${noun} "${text}".`);
}
