import type { StoryDate } from '../dates/story-date.js';
import type { Visibility } from '../visibility.js';

/** The default visibility of a plan, and the warning that tells its author so. */
export interface PlanDefault {
  readonly visibility: Visibility;
  readonly warning: string;
}

/**
 * Whatever is dated wholly after the campaign's stated present is a plan. Gives the default for a
 * write that states no visibility, or undefined if the write makes no plan. `formerDate` is that of
 * an amended deed: one that was a plan already keeps the visibility that it has.
 */
export function defaultForPlan(
  present: StoryDate | null,
  date: StoryDate,
  formerDate?: StoryDate,
): PlanDefault | undefined {
  if (present === null || date.start <= present.end) return undefined;
  if (formerDate && formerDate.start > present.end) return undefined;
  return {
    visibility: 'storyteller',
    warning: `The date ${date.label} is after the campaign's present, ${present.label}, so this is a plan that only the Storyteller sees, until you reveal it.`,
  };
}
