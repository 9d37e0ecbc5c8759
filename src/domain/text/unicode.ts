/** Far above any limit on a name's length, so a name that is cut here is still refused. */
const LONGEST_RUN = 1000;

/** Combining marks, and the two letters that decompose into them. */
const MARKS = /[\p{M}\uff9e\uff9f]+/gu;

/** Like `normalize`, which takes quadratic time on a run of marks. An absurd run is cut first. */
export function normalizeUnicode(text: string, form: 'NFC' | 'NFKD' = 'NFC'): string {
  if (text.length <= LONGEST_RUN) return text.normalize(form);
  return text.replace(MARKS, (run) => run.slice(0, LONGEST_RUN).toWellFormed()).normalize(form);
}

/** Lower case, without Latin accents. Other scripts keep marks, which can be half a letter. */
export function foldText(text: string): string {
  return normalizeUnicode(text, 'NFKD')
    .toLowerCase()
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .normalize();
}
