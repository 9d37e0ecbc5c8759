import { upperFirst, words } from 'es-toolkit';
import type { StoryDate } from '../api/types';

/** An id as words: `chop-at-neck` and `chopAtNeck` give "Chop at neck". */
export function toLabel(id: string): string {
  return upperFirst(words(id).join(' ').toLowerCase());
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en');
}

/** "1 head", "1,200 heads". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "A, B and C". */
export function joinWords(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** "1541 to 1542", "from 1943" or "until 1985". Empty if neither end is known. */
export function formatPeriod(from: StoryDate | null, to: StoryDate | null): string {
  if (from && to) return from.value === to.value ? from.label : `${from.label} to ${to.label}`;
  if (from) return `from ${from.label}`;
  return to ? `until ${to.label}` : '';
}

/** An astronomical year, in which 0 is 1 BC, as the service reads and writes it. */
export function formatYear(year: number): string {
  const whole = Math.floor(year);
  return whole > 0 ? String(whole) : `${1 - whole} BC`;
}

/** A time in the real world, in the reader's zone. */
export function formatInstant(instant: string): string {
  return new Date(instant).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
