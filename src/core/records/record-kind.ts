import type { Type } from '@nestjs/common';
import { z } from 'zod';
import { annotationsSchema } from '../../domain/annotations.js';
import * as schemas from '../../domain/schemas.js';
import type { Secrecy } from '../../domain/visibility.js';
import { slugFields } from '../slugs/slugs-by-audience.js';
import type { Viewer } from '../visibility/viewer.js';
import type { RecordName } from './record-tables.js';

/** The fields that every record has. `entry` is the sequence number of the event that created it. */
export const baseRecordSchema = z.strictObject({
  id: schemas.id,
  entry: schemas.count,
  ...annotationsSchema.shape,
  ...schemas.secrecyFields,
});

/** The fields that characters and places share. */
export const namedRecordSchema = baseRecordSchema.extend({
  ...slugFields,
  name: schemas.text,
  storytellerNotes: schemas.text.nullable(),
});

export type BaseRecord = Readonly<z.infer<typeof baseRecordSchema>>;

/**
 * Declares a kind of record whose events each hold the whole record. Its repository, event
 * schemas and search index follow from this. List each kind in `modules/record-kinds.ts`.
 */
export interface RecordKind<
  Data extends BaseRecord = BaseRecord,
  Name extends RecordName = RecordName,
  SaveEvent extends string = string,
> {
  readonly name: Name;
  /** The table. A query selects those of its columns that `schema` has, in the entity's order. */
  readonly entity: Type<object>;
  /** The record as an event stores it. */
  readonly schema: z.ZodType<Data> & { readonly shape: object };
  /** The types of the events that hold the record. One more, `<name>.deleted`, holds only the id. */
  readonly saveEvents: readonly SaveEvent[];
  /** `seesAudience` if the record is hidden along with others, and else `seesRow`. */
  isVisible(viewer: Viewer, alias: string): ReturnType<Viewer['seesRow']>;
  /** The other records that a reply names. A feed reads the reply again when one of them changes. */
  readonly references: readonly RecordReference[];
  /**
   * The fields that take `[[links]]` and `%%passages%%`. A write passes its request through
   * `acceptProse`, and the reply declares `links`. Reading, search, feeds and backlinks follow.
   */
  readonly prose: readonly string[];
  /** For a kind whose prose can be withheld from a viewer who sees the row: whether it is read. */
  readsProse?(viewer: Viewer, alias: string): ReturnType<Viewer['seesRow']>;
  /** Whether a `[[link]]` can name the record, by its `name` or `title`, `aliases` and slugs. */
  readonly linkable?: boolean;
  /** What search covers besides the `name` or `title`, `aliases`, prose and annotations. */
  readonly search?: SearchedFields;
}

/** What a look-up by slug needs to know of a kind. */
export type SluggedKind = Pick<RecordKind, 'name' | 'isVisible'>;

/** A column by which a record names another, so that its reply can change when the other's does. */
export interface RecordReference {
  readonly to: RecordName;
  readonly column: string;
  /** Whether `column` holds a list of ids. */
  readonly isList?: boolean;
  /** If `column` is not in the record's own table: its table, and the record's id in that table. */
  readonly via?: readonly [table: string, id: string];
  /** Whether any change to the named record matters, and not only one to its `copiedValues`. */
  readonly followsEveryChange?: boolean;
}

/** Fields that a record and its reply have under the same names. */
export interface SearchedFields {
  /** Plain texts, which everyone who sees the record reads. */
  readonly lines?: readonly string[];
  /** A list of `{ character, role }`, whose items each have a secrecy of their own. */
  readonly roles?: string;
  /** For a kind with `readsProse`: who reads the prose and the annotations. */
  readersOfTexts?(record: object): Secrecy & { readonly characterId: string | null };
}

/** Any event of a kind of record, as in `RecordEvent<typeof PLACES>`. */
export type RecordEvent<Kind> =
  Kind extends RecordKind<infer Data, infer Name, infer SaveEvent>
    ? Readonly<{ type: SaveEvent; data: Data } | { type: `${Name}.deleted`; data: { id: string } }>
    : never;

/** Infers a kind's types from its declaration. */
export function defineRecordKind<
  Data extends BaseRecord,
  Name extends RecordName,
  SaveEvent extends `${Name}.${string}`,
>(kind: RecordKind<Data, Name, SaveEvent>): RecordKind<Data, Name, SaveEvent> {
  return kind;
}
