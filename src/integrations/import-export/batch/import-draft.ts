import { randomUUID } from 'node:crypto';
import type { WriteScope } from '../../../core/auth/scope.js';
import {
  type CharacterRecord,
  newCharacter,
} from '../../../modules/characters/character.record.js';
import { presentOf } from '../../../core/timeline/present.js';
import { newPlace, type PlaceRecord } from '../../../modules/places/place.record.js';
import { Change, type Remark } from './item-change.js';
import { ChronicleShelf } from './chronicle-batch.js';
import type { Holdings } from './campaign-snapshot.repository.js';
import { Register, type Named } from './name-index.js';

export interface Terms {
  /** Whether an unknown name makes a record. */
  readonly missing: 'create' | 'refuse';
  /** What earlier drafts found wrong with items, which are therefore left out. */
  readonly refused: ReadonlyMap<number, readonly Remark[]>;
}

/** Where a record came from. */
export interface Origin {
  readonly change: Change;
  readonly field: string;
  /** The item is the record's own, and does not merely name it. */
  readonly own: boolean;
}

/** A campaign in memory, as an import's items change it one by one. */
export class Draft {
  readonly characters: Register<CharacterRecord>;
  readonly places: Register<PlaceRecord>;
  readonly chronicles: ChronicleShelf;
  readonly changes: Change[] = [];
  /** By the record's id. */
  readonly origins = new Map<string, Origin>();
  /** Items that stand only if an earlier one falls, put to the timeline to find out. */
  readonly standbys = new Set<Change>();
  private readonly profile: CharacterRecord;

  constructor(
    tx: WriteScope,
    readonly holdings: Holdings,
    readonly terms: Terms,
    readonly isFirst: boolean,
  ) {
    this.characters = new Register('character', holdings.characters);
    this.places = new Register('place', holdings.places);
    this.chronicles = new ChronicleShelf(holdings.chronicles);
    this.profile = newCharacter(0, '', '', presentOf(tx.campaign));
  }

  /** Runs one item, and takes it out again if it fails. */
  attempt(item: number, work: (change: Change) => void): Change {
    const change = new Change(item);
    work(change);
    const known = change.failed ? [] : (this.terms.refused.get(item) ?? []);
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
  character(
    change: Change,
    field: string,
    text: string,
    traits?: Partial<CharacterRecord>,
  ): CharacterRecord | undefined {
    const make = (slug: string): CharacterRecord => ({
      ...this.newCharacter(text, slug),
      ...traits,
    });
    const character = this.resolve(this.characters, { change, field, own: false }, text, make);
    if (character) change.needs.push(character.id);
    return character;
  }

  place(change: Change, field: string, text: string): PlaceRecord | undefined {
    const make = (slug: string): PlaceRecord => this.newPlace(text, slug);
    return this.resolve(this.places, { change, field, own: false }, text, make);
  }

  private resolve<Record extends Named>(
    register: Register<Record>,
    origin: Origin,
    text: string,
    make: (slug: string) => Record,
  ): Record | undefined {
    const { change, field } = origin;
    const fits = register.fitting(text);
    if (fits.length > 1) return register.failAsAmbiguous(change, field, text, fits);
    if (fits[0]) return fits[0];
    if (this.terms.missing === 'refuse') return failAsUnknown(change, field, register.noun, text);
    const record = make(register.slugs.take(change, text));
    register.put(change, record);
    change.set(this.origins, record.id, origin);
    return record;
  }
}

export function failAsUnknown(
  change: Change,
  field: string,
  noun: string,
  text: string,
): undefined {
  return change.fail(field, 'unknown-reference', `There is no ${noun} "${text}".`);
}
