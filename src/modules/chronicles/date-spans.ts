import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';

/** Whether the date leaves room on both sides of `asOf`, which makes an answer `uncertain`. */
export function spans(date: StoryDate | null, asOf: Point): boolean {
  return date !== null && date.start <= asOf && asOf < date.end;
}
