import { pick, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { BEGINNING, END, type Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { groupToMap } from '../../domain/objects.js';
import { patched } from '../../domain/patch.js';
import { date, id, secrecyFields } from '../../domain/schemas.js';
import { foldText } from '../../domain/text/unicode.js';
import { impliedVisibility, PUBLIC, seenByAll } from '../../domain/visibility.js';
import { assertNoViolation, type Violation } from './violation.js';

/** When an alias, a teacher or a Watcher's assignment applied, and who may know of it. */
export const periodSchema = z.strictObject({
  from: date.nullable(),
  to: date.nullable(),
  ...secrecyFields,
});

export const characterPeriodSchema = periodSchema.extend({ character: id });

export type Period = Readonly<z.infer<typeof periodSchema>>;

const PERIOD_FIELDS = ['from', 'to', 'visibility', 'knownTo'] as const;

/** The period of a link for which nothing is stated. */
export const OPEN_PERIOD: Period = { from: null, to: null, ...PUBLIC };

export function checkPeriod({ from, to }: Pick<Period, 'from' | 'to'>): Violation | undefined {
  if (!from || !to || to.end >= from.start) return undefined;
  const detail = `It ends (${to.label}) before it starts (${from.label}).`;
  return { code: 'invalid-request', detail };
}

/**
 * Completes the aliases, teachers, Watchers or members that a request lists, each named by its
 * `key`. One that is already stored keeps the dates, the secrecy and the `details` that the request
 * leaves out. `details` has the defaults of any further fields. A stated `knownTo` must have been
 * through `resolveKnownTo`.
 */
export function completePeriods<Key extends string, Details extends object = object>(
  key: Key,
  stated: readonly NoInfer<Partial<Period & Details> & Record<Key, string>>[],
  stored: readonly NoInfer<Period & Details & Record<Key, string>>[],
  pointer: string,
  details = {} as Details,
): (Period & Details & Record<Key, string>)[] {
  const detailFields = Object.keys(details) as (keyof Details)[];
  const fields = [...PERIOD_FIELDS, ...detailFields];
  const statedByName = groupToMap(stated, (link): string => link[key]);
  const storedByName = groupToMap(stored, (link): string => link[key]);
  const storedByFoldedName = groupToMap(stored, (link) => foldText(link[key]));
  const completed = stated.flatMap((link, index) => {
    const name = link[key];
    const namesakes = storedByName.get(name) ?? storedByFoldedName.get(foldText(name)) ?? [];
    const isListedOnce = statedByName.get(name)?.length === 1;
    const alike = namesakes.filter((other) =>
      detailFields.every((field) => link[field] === undefined || link[field] === other[field]),
    );
    return findDefaults(link, namesakes, alike, isListedOnce).map((found) => {
      const defaults = { ...details, ...found };
      const period = patched(defaults, pick(link, fields) as Partial<Details & Period>);
      assertNoViolation(checkPeriod(period), `${pointer}/${index}/to`);
      return { ...pick(link, [key]), ...(pick(period, fields) as Period & Details) };
    });
  });
  return uniqBy(completed, (link) => JSON.stringify(link));
}

/**
 * The stored periods that a listed one stands for, or else the defaults of a new one. `alike` are
 * those of `stored` that have the listed details, and come first.
 */
function findDefaults(
  link: Partial<Period>,
  stored: readonly Period[],
  alike: readonly Period[],
  isListedOnce: boolean,
): readonly Period[] {
  const hasSameDates = (period: Period): boolean =>
    (['from', 'to'] as const).every(
      (end) => link[end] === undefined || link[end]?.value === period[end]?.value,
    );
  const agreeing = (alike.some(hasSameDates) ? alike : stored).filter(hasSameDates);
  if (agreeing.length > 0) return agreeing;
  if (isListedOnce && stored.length === 1) return stored;
  // A further period of a secret would reveal it, so it starts as secret.
  const secrecy = seenByAll(...stored);
  return [
    { ...OPEN_PERIOD, ...secrecy, visibility: impliedVisibility(link) ?? secrecy.visibility },
  ];
}

/** The first and last points at which a period may hold, for the columns that `isInForce` reads. */
export function toBounds({ from, to }: Period): { starts: Point; ends: Point } {
  return { starts: from?.start ?? BEGINNING, ends: to?.end ?? END };
}

/** Whether a period that may hold at `asOf` may also be yet to start, or over. */
export function isUncertainPeriod({ from, to }: Pick<Period, 'from' | 'to'>, asOf: Point): boolean {
  return dateSpans(from, asOf) || dateSpans(to, asOf);
}

/** Whether the date could be either side of `asOf`, which makes an answer `uncertain`. */
export function dateSpans(date: StoryDate | null, asOf: Point): boolean {
  return date !== null && date.start <= asOf && asOf < date.end;
}
