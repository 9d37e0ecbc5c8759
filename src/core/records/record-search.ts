import type { Visibility } from '../../domain/visibility.js';

/** The texts that find a record, for readers of one visibility. */
export interface SearchDocument {
  readonly visibility: Visibility;
  /** The record's name or title. */
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly body?: string;
  /** Ranks below `body`. */
  readonly description?: string | null;
  /** The columns that the kind's visibility condition reads, besides `visibility`. */
  readonly subjectId?: string;
  readonly chronicleId?: string;
}

export type HitField = 'slug' | 'title' | 'text' | 'date' | 'aliases' | 'chronicleId';

export interface RecordSearch<Data> {
  toDocuments(record: Data): SearchDocument[];
  /** The column of the record's table that fills each field of a search hit. The rest are null. */
  readonly hitColumns: Partial<Record<HitField, string>>;
}
