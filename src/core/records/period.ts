import { pick, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { patched } from '../../domain/patch.js';
import { date, id, secrecyFields } from '../../domain/schemas.js';
import { foldText } from '../../domain/text/unicode.js';
import { PUBLIC, seenByAll } from '../../domain/visibility.js';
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
 * Completes the aliases, teachers or Watchers that a request lists, each named by its `key`. One
 * that is already stored keeps the dates and the secrecy that the request leaves out. A stated
 * `knownTo` must have been through `resolveKnownTo`.
 */
export function completePeriods<Key extends string>(
  key: Key,
  stated: readonly (Partial<Period> & Record<Key, string>)[],
  stored: readonly (Period & Record<Key, string>)[],
  pointer: string,
): (Period & Record<Key, string>)[] {
  const completed = stated.flatMap((link, index) => {
    const name = link[key];
    const exact = stored.filter((other) => other[key] === name);
    const namesakes =
      exact.length > 0 ? exact : stored.filter((other) => foldText(other[key]) === foldText(name));
    const isListedOnce = stated.filter((other) => other[key] === name).length === 1;
    return findDefaults(link, namesakes, isListedOnce).map((defaults) => {
      const period = patched(pick(defaults, PERIOD_FIELDS), pick(link, PERIOD_FIELDS));
      assertNoViolation(checkPeriod(period), `${pointer}/${index}/to`);
      return { ...pick(link, [key]), ...period };
    });
  });
  return uniqBy(completed, (link) => JSON.stringify(link));
}

/** The stored periods that a listed one stands for, or else the defaults of a new one. */
function findDefaults(
  link: Partial<Period>,
  stored: readonly Period[],
  isListedOnce: boolean,
): readonly Period[] {
  const agreeing = stored.filter((period) =>
    (['from', 'to'] as const).every(
      (end) => link[end] === undefined || link[end]?.value === period[end]?.value,
    ),
  );
  if (agreeing.length > 0) return agreeing;
  if (isListedOnce && stored.length === 1) return stored;
  // A further period of a secret would reveal it, so it starts as secret.
  return [{ ...OPEN_PERIOD, ...seenByAll(...stored) }];
}

/** Whether the date could be either side of `asOf`, which makes an answer `uncertain`. */
export function dateSpans(date: StoryDate | null, asOf: Point): boolean {
  return date !== null && date.start <= asOf && asOf < date.end;
}
