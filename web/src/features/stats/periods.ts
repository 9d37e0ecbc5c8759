import { range, sortBy } from 'es-toolkit';
import type { Schemas } from '../../api/types';

type Stat = Schemas['Stat'];
export type Unit = 'century' | 'decade';

const YEARS_IN = { century: 100, decade: 10 };
/** A longer run of empty periods is drawn as one, so that a date in prehistory does not make thousands. */
const MAX_EMPTY_RUN = 300;
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });

/** Puts counts by century or decade in the order of time, with the empty periods between them, which have no key. */
export function fillPeriods(stats: readonly Stat[], unit: Unit): Stat[] {
  const dated = stats.map((stat) => ({ stat, index: indexOf(stat.key, unit) }));
  return sortBy(dated, ['index']).flatMap(({ stat, index }, at, all) => {
    const first = (all[at - 1]?.index ?? index) + 1;
    const labels =
      index - first > MAX_EMPTY_RUN
        ? [`${nameOf(first, unit)} to ${nameOf(index - 1, unit)}`]
        : range(first, index).map((empty) => nameOf(empty, unit));
    return [...labels.map((label) => ({ key: '', label, count: 0 })), stat];
  });
}

/** Numbers the periods from 0 for the first AD, and from -1 for the last BC. A key is `19XX`, `-04XX` or `-0048/-0039`. */
function indexOf(key: string, unit: Unit): number {
  const end = (key.split('/').at(-1) ?? '').replace('Y', '');
  const lastYear = Number(end.replaceAll('X', end.startsWith('-') ? '0' : '9'));
  const length = YEARS_IN[unit];
  return lastYear > 0 ? Math.floor(lastYear / length) : -1 - Math.floor((1 - lastYear) / length);
}

function nameOf(index: number, unit: Unit): string {
  const [passed, era] = index < 0 ? [-1 - index, ' BC'] : [index, ''];
  if (unit === 'decade') return `${!era && passed < 100 ? 'AD ' : ''}${passed * 10}s${era}`;
  return `${passed + 1}${SUFFIXES[ORDINALS.select(passed + 1)] ?? 'th'} century${era}`;
}
