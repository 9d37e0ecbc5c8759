import { formatPeriod } from './format-label.js';
import { exactTerm, toParsedDate } from './parsed-date.js';
import type { Years } from './period.js';
import { toStoryDate, type StoryDate } from './story-date.js';

export const YEARS_IN = { century: 100, decade: 10 } as const;

export type YearsUnit = keyof typeof YEARS_IN;

/**
 * The date of the century or decade that ends in `last`. Those beside the turn of the era are a year
 * short, so that no year is in two: EDTF's `00XX` would begin with 1 BC.
 */
export function nameYears(unit: YearsUnit, last: number): Pick<StoryDate, 'value' | 'label'> {
  const whole: Years = { kind: 'years', first: last - YEARS_IN[unit] + 1, last };
  const isShort = whole.first === 0 || (unit === 'decade' && last === 0);
  const years = isShort ? { ...whole, first: whole.first + 1 } : whole;
  const { value, label } = toStoryDate(toParsedDate(exactTerm(years)));
  return { value, label: unit === 'century' ? formatPeriod(whole) : label };
}
