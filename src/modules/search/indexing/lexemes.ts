import { countBy, uniq } from 'es-toolkit';
import { toMatchKey } from '../../../domain/annotations.js';
import { groupToMap } from '../../../domain/objects.js';
import { indexWords, joinWords } from '../text/words.js';
import type { SearchDocument } from './documents.js';

/**
 * A lexeme is a word prefixed with the letter of its field. PostgreSQL's weights could mark the
 * field too, but its index does not store weights.
 */
export const FIELD_LETTERS = {
  wholeName: 'N',
  name: 'n',
  wholeAlias: 'A',
  alias: 'a',
  body: 'b',
  description: 'd',
  field: 'f',
} as const;

export type Field = keyof typeof FIELD_LETTERS;

/** Repeats of a word beyond this number do not raise the rank. */
const MAX_REPEATS = 5;

/** A tsvector holds 1 MB, and a lexeme takes up to OVERHEAD bytes beside its letters. */
const MAX_BYTES = 1_000_000;
const OVERHEAD = 16;

/** A whole name is cut to this length, which is well within a lexeme's 2 kB. */
const MAX_WHOLE_LENGTH = 200;

/** What the database's `search_keys` puts before each of a campaign's lexemes in the index. */
export function indexKeyPrefix(campaignId: string): string {
  return campaignId.slice(0, 8);
}

export function toWholeName(name: string): string {
  return Array.from(joinWords(name)).slice(0, MAX_WHOLE_LENGTH).join('');
}

/** What precedes a link's head in a key of `LexemesBySource`. A match key has no capitals. */
export const LINK_SOURCE = 'L';

/**
 * The lexemes that some readers may not find: those of each of a record's `fields`, by the match key
 * of its name, and those that only the typed names of links have, by each link's head.
 */
export type LexemesBySource = Readonly<Record<string, readonly string[]>>;

/** A document as a tsvector, or as several if it exceeds the size limit. */
export function toVectors(
  document: SearchDocument,
): { lexemes: string; lexemesBySource: LexemesBySource | null }[] {
  const { name, aliases, body, descriptions, fields } = document;
  const texts = [
    ...inField('wholeName', name ? [toWholeName(name)] : []),
    ...inField('name', indexWords(name)),
    ...inField('wholeAlias', aliases.map(toWholeName)),
    ...inField('alias', aliases.flatMap(indexWords)),
    ...inField('body', indexWords(body)),
    ...inField('description', descriptions.flatMap(indexWords)),
  ];
  const byField = fields.map(
    ([field, value]) =>
      [toMatchKey(field), inField('field', uniq([field, value].flatMap(indexWords)))] as const,
  );
  const all = [...texts, ...uniq(byField.flatMap(([, lexemes]) => lexemes))];
  if (all.length === 0) return [];
  const vectors = packVectors(all);
  // A long field may be secret, so it must not decide which of the other words are found together.
  if (vectors.length > 1 && fields.length > 0) vectors.push(...packVectors(texts));
  const sources = [...byField, ...listLinkSources(document, texts)];
  const lexemesBySource = sources.length > 0 ? Object.fromEntries(sources) : null;
  return vectors.map((lexemes) => ({ lexemes, lexemesBySource }));
}

/** `texts` has the lexemes of all the document's texts, with repeats. */
function listLinkSources(
  { links = [] }: SearchDocument,
  texts: readonly string[],
): (readonly [source: string, lexemes: string[]])[] {
  if (links.length === 0) return [];
  const typed = links.map(({ head, name, field }) => ({
    head,
    lexemes: inField(field, indexWords(name)),
  }));
  const inLinks = countBy(
    typed.flatMap(({ lexemes }) => lexemes),
    (lexeme) => lexeme,
  );
  const inTexts = countBy(texts, (lexeme) => lexeme);
  const isOnlyInLinks = (lexeme: string): boolean => inTexts[lexeme] === inLinks[lexeme];
  return [...groupToMap(typed, ({ head }) => head)].map(([head, copies]) => [
    LINK_SOURCE + head,
    uniq(copies.flatMap(({ lexemes }) => lexemes)).filter(isOnlyInLinks),
  ]);
}

function inField(field: Field, words: readonly string[]): string[] {
  return words.map((word) => FIELD_LETTERS[field] + word);
}

// A word is letters and digits alone, so nothing in it needs escaping.
function packVectors(lexemes: readonly string[]): string[] {
  const repeats = new Map<string, number>();
  for (const lexeme of lexemes) repeats.set(lexeme, (repeats.get(lexeme) ?? 0) + 1);
  const vector = [...repeats].map(([lexeme, count]) => `'${lexeme}':${positions(count)}`).join(' ');
  if (Buffer.byteLength(vector) + repeats.size * OVERHEAD <= MAX_BYTES) return [vector];
  // The halves overlap, so that a phrase in the middle is whole in one half.
  const share = Math.ceil(lexemes.length * 0.51);
  return [...packVectors(lexemes.slice(0, share)), ...packVectors(lexemes.slice(-share))];
}

/** Makes up the positions of a word, since a rank depends only on how many there are. */
function positions(count: number): string {
  return Array.from({ length: Math.min(count, MAX_REPEATS) }, (_none, at) => at + 1).join();
}
