import { deburr } from 'es-toolkit/string';

// The folding of src/domain/text/names.ts as it was for this migration, which must never change.

const IGNORED_MARKS = /(?=\p{M})[\u0591-\u065f\u0670]|\u0640|\p{Default_Ignorable_Code_Point}/gu;
const SEPARATORS = /[\s\p{Pd}\p{Pi}\p{Pf}\p{Ps}\p{Pe}".,:;!?]+/gu;
const NOT_A_WORD = /[^\p{L}\p{M}\p{N}]+/gu;

export function foldForSearch(text: string): string {
  const apart = text
    .replace(/[‘’ʻʼ´]/g, "'")
    .normalize('NFKD')
    .toLowerCase();
  return deburr(apart).replace(IGNORED_MARKS, '').replaceAll('ς', 'σ').normalize();
}

export function toSearchName(name: string): string {
  const folded = foldForSearch(name);
  const words = folded.replaceAll("'", '').replace(SEPARATORS, ' ').trim() || folded;
  return words.replaceAll('mc', 'mac');
}

export function toSortName(name: string): string {
  const folded = foldForSearch(name);
  const words = folded.replaceAll("'", '').replace(NOT_A_WORD, ' ').trim() || folded;
  return words.replace(/\d+/g, (number) => {
    const digits = number.replace(/^0+/, '');
    return String(digits.length).padStart(3, '0') + digits;
  });
}
