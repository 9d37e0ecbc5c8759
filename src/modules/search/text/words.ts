import { foldForSearch } from '../../../domain/text/names.js';
import { joinParticleAt } from '../../../domain/text/particles.js';
import { LIMITS } from '../../../platform/limits.js';

// Text is split into words here, since the database's definition of a letter depends on its locale.

/** Scripts that put no space around a word. Korean has spaces, but joins particles to a name. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => String.raw`\p{Script=${script}}`)
  .join('')
  .concat('ー');
const UNSPACED_RUN = String.raw`(?:(?=[\p{L}\p{M}\p{N}])[${UNSPACED}])+`;
const SPACED_RUN = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`;
const RUNS = new RegExp(`(${UNSPACED_RUN})|${SPACED_RUN}(?:'${SPACED_RUN})*`, 'gu');

/** Every word that the text can be found by, in order and with repeats. */
export function indexWords(text: string): string[] {
  const words = split(text, {
    // O'Rourke is also typed as ORourke and as Rourke.
    spaced: (parts) => (parts.length > 1 ? [parts.join(''), ...parts] : parts),
    // The last letter starts no pair, so it stands alone.
    unspaced: (letters) => [...pairsOf(letters), ...letters.slice(-1)],
  });
  // Mac Leod is also typed as MacLeod. O'Rourke has its joined form already.
  return words.flatMap((word, index) => {
    const joined = joinParticleAt(words, index);
    return joined && joined !== words[index - 1] ? [truncateWord(joined), word] : word;
  });
}

/** The words that a text must have to match a query. */
export function queryWords(query: string): string[] {
  return split(query, {
    spaced: (parts) => [parts.join('')],
    unspaced: (letters) => (letters.length > 1 ? pairsOf(letters) : letters),
  });
}

/** Some neighbouring words of a query, written as one. `first` and `last` are their indexes. */
export interface JoinedRun {
  readonly word: string;
  readonly first: number;
  readonly last: number;
}

/** Lists each run of two or three words, since `de la croix` may mean Delacroix. */
export function listJoinedRuns(words: readonly string[]): JoinedRun[] {
  if (words.length > LIMITS.respelledWords) return [];
  return words.flatMap((_word, first) =>
    [first + 1, first + 2]
      .filter((last) => last < words.length)
      .map((last) => ({ word: truncateWord(words.slice(first, last + 1).join('')), first, last })),
  );
}

/** Makes one word of a whole name. A name with no letters, such as an emoji, is hex-encoded. */
export function joinWords(name: string): string {
  const runs = split(name, { spaced: (parts) => parts, unspaced: (letters) => letters });
  return runs.join('') || Buffer.from(foldForSearch(name).trim()).toString('hex');
}

interface WordSplitter {
  /** Takes the parts of a word between its apostrophes. */
  spaced(parts: string[]): string[];
  unspaced(letters: string[]): string[];
}

function split(text: string, by: WordSplitter): string[] {
  return [...foldForSearch(text).matchAll(RUNS)].flatMap(([run, unspaced]) =>
    unspaced
      ? by.unspaced(Array.from(unspaced))
      : by.spaced(run.replace(/'s$/, '').replace(/^mc/, 'mac').split("'")).map(truncateWord),
  );
}

function pairsOf(letters: readonly string[]): string[] {
  return letters.slice(1).map((second, index) => `${letters[index]}${second}`);
}

function truncateWord(word: string): string {
  return word.length > LIMITS.searchWordLength
    ? Array.from(word).slice(0, LIMITS.searchWordLength).join('')
    : word;
}
