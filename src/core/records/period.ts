import { z } from 'zod';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { patched } from '../../domain/patch.js';
import { date, id, visibility } from '../../domain/schemas.js';
import { assertNoViolation, type Violation } from './violation.js';

/** When an alias, a teacher or a Watcher's assignment applied, and who may know of it. */
export const periodSchema = z.strictObject({
  from: date.nullable(),
  to: date.nullable(),
  visibility,
});

export const characterPeriodSchema = periodSchema.extend({ character: id });

export type Period = Readonly<z.infer<typeof periodSchema>>;

/** The period of a link for which nothing is stated. */
export const OPEN_PERIOD: Period = { from: null, to: null, visibility: 'public' };

export function checkPeriod({ from, to }: Pick<Period, 'from' | 'to'>): Violation | undefined {
  if (!from || !to || to.end >= from.start) return undefined;
  const detail = `It ends (${to.label}) before it starts (${from.label}).`;
  return { code: 'invalid-request', detail };
}

/** Fills in what a request leaves out of a period, and refuses dates in the wrong order. */
export function toPeriod({ from, to, visibility }: Partial<Period>, pointer: string): Period {
  const period = patched(OPEN_PERIOD, { from, to, visibility });
  assertNoViolation(checkPeriod(period), `${pointer}/to`);
  return period;
}

/** Whether the date could be either side of `asOf`, which makes an answer `uncertain`. */
export function dateSpans(date: StoryDate | null, asOf: Point): boolean {
  return date !== null && date.start <= asOf && asOf < date.end;
}
