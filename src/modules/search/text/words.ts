import { deburr } from 'es-toolkit/string';
import { LIMITS } from '../../../platform/limits.js';
import { normalized } from '../../../domain/rules/normalized.js';

// Words are made here and not in the database, whose idea of a letter depends on its locale.

/** Scripts that put no space around a word. Korean has spaces, but joins particles to a name. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => String.raw`\p{Script=${script}}`)
  .join('')
  .concat('ー');
const UNSPACED_RUN = String.raw`(?:(?=[\p{L}\p{M}\p{N}])[${UNSPACED}])+`;
const SPACED_RUN = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`;
const RUNS = new RegExp(`(${UNSPACED_RUN})|${SPACED_RUN}(?:'${SPACED_RUN})*`, 'gu');

/** Hebrew points, Arabic vowel signs and tatweel, and what does not show at all. */
const UNWRITTEN = /(?=\p{M})[\u0591-\u065f\u0670]|\u0640|\p{Default_Ignorable_Code_Point}/gu;

/** Every word that the text can be found by, in order and with repeats. */
export function wordsIn(text: string): string[] {
  return split(text, {
    // O'Rourke is also typed as ORourke and as Rourke.
    spaced: (parts) => (parts.length > 1 ? [parts.join(''), ...parts] : parts),
    // The last letter starts no pair, so it stands alone.
    unspaced: (letters) => [...pairsOf(letters), ...letters.slice(-1)],
  });
}

/** The words that a text must have to answer this query. */
export function wordsAsked(query: string): string[] {
  return split(query, {
    spaced: (parts) => [parts.join('')],
    unspaced: (letters) => (letters.length > 1 ? pairsOf(letters) : letters),
  });
}

/** A whole name as one word. A name of no letters, such as an emoji, has its code points. */
export function wholeOf(name: string): string {
  const runs = split(name, { spaced: (parts) => parts, unspaced: (letters) => letters });
  return runs.join('') || Buffer.from(folded(name).trim()).toString('hex');
}

interface Splitting {
  /** Takes the parts of a word between its apostrophes. */
  spaced(parts: string[]): string[];
  unspaced(letters: string[]): string[];
}

function split(text: string, by: Splitting): string[] {
  return [...folded(text).matchAll(RUNS)].flatMap(([run, unspaced]) =>
    unspaced
      ? by.unspaced(Array.from(unspaced))
      : by.spaced(run.replace(/'s$/, '').replace(/^mc/, 'mac').split("'")).map(shortened),
  );
}

function folded(text: string): string {
  const apart = normalized(text.replace(/[‘’ʻʼ´]/g, "'"), 'NFKD').toLowerCase();
  return normalized(deburr(apart).replace(UNWRITTEN, '').replaceAll('ς', 'σ'));
}

function pairsOf(letters: readonly string[]): string[] {
  return letters.slice(1).map((second, index) => `${letters[index]}${second}`);
}

function shortened(word: string): string {
  return word.length > LIMITS.searchWordLength
    ? Array.from(word).slice(0, LIMITS.searchWordLength).join('')
    : word;
}
