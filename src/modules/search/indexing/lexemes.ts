import { wholeOf, wordsIn } from '../text/words.js';

/**
 * A lexeme is a word behind the letter of its field. PostgreSQL's own weights would do the same,
 * but its index does not hold them.
 */
export const FIELDS = {
  wholeName: 'N',
  name: 'n',
  wholeAlias: 'A',
  alias: 'a',
  body: 'b',
  description: 'd',
} as const;

export type Field = keyof typeof FIELDS;

/** What a record is found by. */
export interface Texts {
  /** Or its title. */
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly body?: string;
  /** Or its biography. */
  readonly description?: string | null;
}

/** A word counts for no more once it has come this often. */
const MAX_REPEATS = 5;

/** A tsvector holds 1 MB, and a lexeme takes up to OVERHEAD bytes beside its letters. */
const MAX_BYTES = 1_000_000;
const OVERHEAD = 16;

/** A whole name is compared up to here, which is well within a lexeme's 2 kB. */
const MAX_WHOLE_LENGTH = 200;

/** What the database's `search_keys` puts before each of a campaign's lexemes in the index. */
export function keyPrefixOf(campaignId: string): string {
  return campaignId.slice(0, 8);
}

export function wholeNameOf(name: string): string {
  return Array.from(wholeOf(name)).slice(0, MAX_WHOLE_LENGTH).join('');
}

/** The texts as a tsvector, or as several if one would not hold them. */
export function vectorsOf({ name, aliases = [], body, description }: Texts): string[] {
  const inField = (field: Field, words: readonly string[]): string[] =>
    words.map((word) => FIELDS[field] + word);
  return packed([
    ...inField('wholeName', [wholeNameOf(name)]),
    ...inField('name', wordsIn(name)),
    ...inField('wholeAlias', aliases.map(wholeNameOf)),
    ...inField('alias', aliases.flatMap(wordsIn)),
    ...inField('body', body ? wordsIn(body) : []),
    ...inField('description', description ? wordsIn(description) : []),
  ]);
}

// A word is letters and digits alone, so nothing in it needs escaping.
function packed(lexemes: readonly string[]): string[] {
  const repeats = new Map<string, number>();
  for (const lexeme of lexemes) repeats.set(lexeme, (repeats.get(lexeme) ?? 0) + 1);
  const vector = [...repeats].map(([lexeme, count]) => `'${lexeme}':${positions(count)}`).join(' ');
  if (Buffer.byteLength(vector) + repeats.size * OVERHEAD <= MAX_BYTES) return [vector];
  // The halves overlap, so that a phrase in the middle is whole in one of them.
  const share = Math.ceil(lexemes.length * 0.51);
  return [...packed(lexemes.slice(0, share)), ...packed(lexemes.slice(-share))];
}

/** Only their number matters to a rank. */
function positions(count: number): string {
  return Array.from({ length: Math.min(count, MAX_REPEATS) }, (_none, at) => at + 1).join();
}
