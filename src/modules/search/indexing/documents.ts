import { partition } from 'es-toolkit';
import {
  hasPassages,
  SECRET_FIELD,
  textIn,
  textsIn,
  toSearchText,
} from '../../../core/prose/prose-kind.js';
import { splitByReaders } from '../../../core/visibility/split-by-readers.js';
import { NO_ANNOTATIONS } from '../../../domain/annotations.js';
import { findLinks, wordsOf, type Link } from '../../../domain/prose/links.js';
import { withoutPassages } from '../../../domain/prose/passages.js';
import {
  atLevel,
  restrictTo,
  secrecyOf,
  seenByAll,
  type Secrecy,
} from '../../../domain/visibility.js';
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
  /** The links in `body` and `descriptions` that readers may read under another name than was typed. */
  readonly links?: readonly (Link & { readonly field: 'body' | 'description' })[];
  /** The holder of a role, or a report's victor. The document is hidden along with them. */
  readonly characterId?: string | null;
}

export type StoredRecord = Searched<Secrecy> & Secrecy;

/** Where the prose and annotations can be withheld, the plain texts also get documents without them. */
export function toDocuments(kind: SearchedKind, record: StoredRecord): SearchDocument[] {
  const documents = toWholeDocuments(kind, record);
  const readers = kind.search?.readersOfTexts?.(record);
  if (!readers) return documents;
  return [
    ...documents.map((one) => ({ ...restrictTo(one, readers), characterId: readers.characterId })),
    ...toWholeDocuments({ ...kind, prose: [] }, { ...record, ...NO_ANNOTATIONS }),
  ];
}

/**
 * Makes a document for each set of readers who know the record by the same aliases, one for each
 * role, and one for the Storyteller if the record has notes or passages.
 */
function toWholeDocuments(kind: SearchedKind, record: StoredRecord): SearchDocument[] {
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
): Pick<SearchDocument, 'body' | 'descriptions' | 'links'> {
  const texts = textsIn(kind, record).filter(
    ([field]) => audience === 'storyteller' || field !== SECRET_FIELD,
  );
  const prose = texts.map(([field, text]) => ({ field, text: toSearchText(text, audience) }));
  const [[body], others] = partition(prose, ({ field }) => field === 'body');
  const descriptions = [...others.map(({ text }) => text), ...linesIn(kind, record)];
  const links = audience === 'others' ? texts.flatMap(listLinksShownByName) : [];
  return { body: body?.text ?? '', descriptions, links };
}

function listLinksShownByName([field, text]: [string, string]): NonNullable<
  SearchDocument['links']
> {
  return findLinks(withoutPassages(text))
    .filter((link) => link.binding && wordsOf(link) === link.name)
    .map((link) => ({ ...link, field: field === 'body' ? 'body' : 'description' }));
}
