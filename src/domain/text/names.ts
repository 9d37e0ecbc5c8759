import { deburr } from 'es-toolkit/string';
import { joinParticles } from './particles.js';
import { normalizeUnicode } from './unicode.js';

// What these functions give is stored, so a change to one needs a migration. They are not left to
// the database, whose idea of a letter and of order depends on its locale.

/** Hebrew points, Arabic vowel signs and tatweel, and invisible characters. */
const IGNORED_MARKS = /(?=\p{M})[\u0591-\u065f\u0670]|\u0640|\p{Default_Ignorable_Code_Point}/gu;

/** Spaces, dashes, quotes, brackets and stops. Other signs, like % and &, can be searched for. */
const SEPARATORS = /[\s\p{Pd}\p{Pi}\p{Pf}\p{Ps}\p{Pe}".,:;!?]+/gu;
const NOT_A_WORD = /[^\p{L}\p{M}\p{N}]+/gu;
const POSSESSIVE = /(?<=[\p{L}\p{N}])'s(?![\p{L}\p{N}])/u;

/** Lower case, with no accents, one kind of apostrophe, and Æ, Ø, Ł, Þ and ß in plain letters. */
export function foldForSearch(text: string): string {
  const apart = normalizeUnicode(text.replace(/[‘’ʻʼ´]/g, "'"), 'NFKD').toLowerCase();
  return normalizeUnicode(deburr(apart).replace(IGNORED_MARKS, '').replaceAll('ς', 'σ'));
}

/** The text in which a list's `q` is looked for. "Mac Leod" has a second line, "macleod". */
export function toSearchName(name: string): string {
  const folded = foldForSearch(name);
  const words = simplify(folded) || folded;
  const joined = joinParticles(words);
  return joined === words ? words : `${words}\n${joined}`;
}

/** The pieces of a `q`, which a search name must hold in order. "Bob's" also finds "Bob". */
export function toSearchPieces(q: string): string[] {
  const folded = foldForSearch(q);
  const pieces = folded.split(POSSESSIVE).map(simplify).filter(Boolean);
  return pieces.length > 0 ? pieces : [folded];
}

/** A key whose order by code point is the order of an index: word by word, and numbers by size. */
export function toSortName(name: string): string {
  const folded = foldForSearch(name);
  const words = folded.replaceAll("'", '').replace(NOT_A_WORD, ' ').trim() || folded;
  return words.replace(/\d+/g, (number) => {
    const digits = number.replace(/^0+/, '');
    return String(digits.length).padStart(3, '0') + digits;
  });
}

function simplify(folded: string): string {
  const words = folded.replaceAll("'", '').replace(SEPARATORS, ' ').trim();
  // Inside words too, so that any part of a name is still a part of its search name.
  return words.replaceAll('mc', 'mac');
}
