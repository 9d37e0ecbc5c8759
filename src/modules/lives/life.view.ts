import { toDateView } from '../../core/api/fields/date.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import { decimalYearOf } from '../../domain/dates/decimal-year.js';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { STRETCH_YEARS } from '../../domain/timeline/deed.js';
import type { Life, LifeDate, LifeEnd } from './life.dto.js';
import type { LifeRow } from './lives.repository.js';

export function toLifeView(row: LifeRow, killers: ReferenceMap): Life {
  const { id, slug, name, kind, lifeStatus, visibility, kindVisibility, born, woke, died } = row;
  return {
    character: { id, slug, name },
    kind,
    status: lifeStatus === 'presumed' ? 'dead' : lifeStatus,
    presumed: lifeStatus === 'presumed',
    mayBeUnborn: lifeStatus === 'alive' && row.mayBeBornLater,
    visibility,
    kindVisibility,
    born: born && toLifeDate(born),
    woke: woke && { ...woke, date: toLifeDate(woke.date) },
    died: died && toLifeEnd(died, killers),
  };
}

function toLifeEnd(died: NonNullable<LifeRow['died']>, killers: ReferenceMap): LifeEnd {
  const { id, kind, visibility, manner } = died;
  const killer = killers.get(died.killer);
  const victorVisibility = killer ? died.victorVisibility : 'public';
  return { id, kind, date: toLifeDate(died.date), visibility, manner, killer, victorVisibility };
}

function toLifeDate(date: StoryDate): LifeDate {
  const stretch = date.approximate ? STRETCH_YEARS : 0;
  const yearOf = (point: Point, shift: number): number | null => {
    const year = decimalYearOf({ ...date, start: point, end: point });
    return year === null ? null : year + shift;
  };
  return {
    ...toDateView(date),
    earliestYear: yearOf(date.start, -stretch),
    latestYear: yearOf(date.end, stretch),
  };
}
