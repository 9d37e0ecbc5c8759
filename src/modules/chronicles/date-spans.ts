import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';

/** Whether the date could be either side of `asOf`, which makes an answer `uncertain`. */
export function dateSpans(date: StoryDate | null, asOf: Point): boolean {
  return date !== null && date.start <= asOf && asOf < date.end;
}
