import { partition } from 'es-toolkit';
import {
  hasPassages,
  SECRET_FIELD,
  textIn,
  textsIn,
  toSearchText,
} from '../../../core/prose/prose-kind.js';
import { splitByReaders } from '../../../core/visibility/split-by-readers.js';
import { atLevel, secrecyOf, seenByAll, type Secrecy } from '../../../domain/visibility.js';
import { fieldsIn, linesIn, rolesIn, type Searched, type SearchedKind } from '../searched-texts.js';

/** Texts that find a record together, for one set of readers. Those in `knownTo` are players. */
export interface SearchDocument extends Secrecy {
  /** The name or title, which is empty for a kind that has none. */
  readonly name: string;
  readonly aliases: readonly string[];
  readonly body: string;
  /** All other texts, which rank below `body`. */
  readonly descriptions: readonly string[];
  readonly fields: readonly (readonly [name: string, value: string])[];
  /** For a document of a role: whose it is. It is hidden along with them. */
  readonly characterId?: string;
}

export type StoredRecord = Searched<Secrecy> & Secrecy;

/**
 * Makes a document for each set of readers who know the record by the same aliases, one for each
 * role, and one for the Storyteller if the record has notes or passages.
 */
export function toDocuments(kind: SearchedKind, record: StoredRecord): SearchDocument[] {
  const { name = record.title ?? '', aliases = [] } = record;
  const common = { name, fields: fieldsIn(record) };
  const open = toTexts(kind, record, 'others');
  const documents: SearchDocument[] = splitByReaders(record, aliases).map((readers) => ({
    ...common,
    ...open,
    ...secrecyOf(readers),
    aliases: readers.parts.map((alias) => alias.name),
  }));
  if (textIn(record, SECRET_FIELD) || hasPassages(kind, record)) {
    documents.push({
      ...common,
      ...toTexts(kind, record, 'storyteller'),
      ...atLevel('storyteller'),
      aliases: aliases.map((alias) => alias.name),
    });
  }
  const roles = rolesIn<Secrecy & { character: string }>(kind, record).map((person) => ({
    ...{ name, aliases: [], body: '', descriptions: [person.role], fields: [] },
    ...seenByAll(record, person),
    characterId: person.character,
  }));
  return [...documents, ...roles];
}

function toTexts(
  kind: SearchedKind,
  record: StoredRecord,
  audience: 'storyteller' | 'others',
): Pick<SearchDocument, 'body' | 'descriptions'> {
  const prose = textsIn(kind, record)
    .filter(([field]) => audience === 'storyteller' || field !== SECRET_FIELD)
    .map(([field, text]) => ({ field, text: toSearchText(text, audience) }));
  const [[body], others] = partition(prose, ({ field }) => field === 'body');
  const descriptions = [...others.map(({ text }) => text), ...linesIn(kind, record)];
  return { body: body?.text ?? '', descriptions };
}
