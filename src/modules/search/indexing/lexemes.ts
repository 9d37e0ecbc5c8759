import type { SearchDocument } from '../../../core/records/record-kind.js';
import type { Secrecy } from '../../../domain/visibility.js';
import { indexWords, joinWords } from '../text/words.js';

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

/** The texts as a tsvector, or as several if they exceed the size limit. */
export function toVectors(texts: Omit<SearchDocument, keyof Secrecy>): string[] {
  const { name, aliases = [], body, description } = texts;
  const inField = (field: Field, words: readonly string[]): string[] =>
    words.map((word) => FIELD_LETTERS[field] + word);
  return packVectors([
    ...inField('wholeName', [toWholeName(name)]),
    ...inField('name', indexWords(name)),
    ...inField('wholeAlias', aliases.map(toWholeName)),
    ...inField('alias', aliases.flatMap(indexWords)),
    ...inField('body', body ? indexWords(body) : []),
    ...inField('description', description ? indexWords(description) : []),
  ]);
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
