import { capitalize, words } from 'es-toolkit/string';

const conjunction = new Intl.ListFormat('en-GB');

/** "Connor, Duncan and Amanda" */
export function formatList(words: readonly string[]): string {
  return conjunction.format(words);
}

/** An id or a key as words: `chop-at-neck` and `chopAtNeck` give "Chop at neck". */
export function inWords(name: string): string {
  return capitalize(words(name).join(' '));
}

/** "1 level", "3 levels" */
export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A distance to read aloud, to three figures at most: "18 metres", "1.5 kilometres". */
export function formatMeters(meters: number): string {
  const rounded = Number(Math.round(meters).toPrecision(3));
  if (meters > 0 && rounded === 0) return 'under a metre';
  return rounded < 1000 ? formatCount(rounded, 'metre') : formatCount(rounded / 1000, 'kilometre');
}
