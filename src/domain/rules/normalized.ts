/** Far more than a name may hold, so that cutting a run makes no name fit its limit. */
const LONGEST_RUN = 1000;

/** Combining marks, and the two letters that decompose into them. */
const MARKS = /[\p{M}\uff9e\uff9f]+/gu;

/** Normalizing takes time by the square of a run of marks, so an absurd run is cut first. */
export function normalized(text: string, form: 'NFC' | 'NFKD' = 'NFC'): string {
  if (text.length <= LONGEST_RUN) return text.normalize(form);
  return text.replace(MARKS, (run) => run.slice(0, LONGEST_RUN).toWellFormed()).normalize(form);
}
