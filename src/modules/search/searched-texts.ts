import { compact } from 'es-toolkit';
import { DEED_PROSE, textIn, type ProseKind } from '../../core/prose/prose-kind.js';
import type { RecordKind } from '../../core/records/record-kind.js';
import type { RecordName } from '../../core/records/record-tables.js';
import { annotationsSchema, type Annotations } from '../../domain/annotations.js';
import { DEED_KIND_NAMES, DEED_KINDS } from '../deeds/deed-kinds.js';
import type { DeedKindName } from '../deeds/dto/deed.dto.js';
import { RECORD_KINDS } from '../record-kinds.js';

/** A kind of record or of deed, or `duel`. */
export type SearchType = RecordName | DeedKindName;

/** Hits that match equally well are listed in this order. */
export const SEARCH_TYPES: readonly SearchType[] = [
  ...RECORD_KINDS.map(({ name }) => name),
  ...DEED_KIND_NAMES,
  'duel',
];

/** What search needs to know of a kind of record or deed. */
export interface SearchedKind extends ProseKind, Pick<RecordKind, 'search'> {
  readonly name: RecordName;
}

/** A stored record or deed, or its reply. */
export interface Searched<Alias = object> extends Annotations {
  readonly name?: string;
  readonly title?: string;
  readonly aliases?: readonly (Alias & { readonly name: string })[];
}

export function searchedKindOf(type: SearchType): SearchedKind {
  const kind = RECORD_KINDS.find(({ name }) => name === type);
  if (kind) return kind;
  if (type === 'duel') return { name: type, prose: [], schema: annotationsSchema };
  const lines = DEED_KINDS.get(type as DeedKindName).searchedFacts;
  return { ...DEED_PROSE, name: 'deed', search: { lines } };
}

/** The plain texts, the tags and the sources. */
export function linesIn({ search }: SearchedKind, record: Searched): string[] {
  const lines = (search?.lines ?? []).map((field) => textIn(record, field));
  return compact([...lines, ...record.tags, ...record.sources]);
}

/** The fields, with each value as a text. */
export function fieldsIn({ fields }: Searched): [name: string, value: string][] {
  return Object.entries(fields).map(([name, value]) => {
    if (typeof value === 'boolean') return [name, value ? 'yes' : 'no'];
    return [name, String(value)];
  });
}

/** The members or people who have a role. */
export function rolesIn<Person>(
  { search }: SearchedKind,
  record: object,
): (Person & { readonly role: string })[] {
  if (!search?.roles) return [];
  const people = (record as Record<string, (Person & { role: string })[]>)[search.roles] ?? [];
  return people.filter(({ role }) => role);
}
