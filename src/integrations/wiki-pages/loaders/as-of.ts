import type { DateView } from '../../../core/api/fields/date.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { PeriodView } from '../../../core/records/period.dto.js';
import { parseDate } from '../../../domain/dates/parse-date.js';
import type { StoryEvent } from '../../../modules/story-events/story-event.dto.js';

/** The periods that had begun by the scope's date, each without an end that was still to come. */
export function periodsAsOf<Item extends PeriodView>(
  scope: Scope,
  periods: readonly Item[],
): Item[] {
  return periods
    .filter(({ from }) => !isLater(scope, from))
    .map((period) => periodAsOf(scope, period));
}

export function periodAsOf<Item extends PeriodView>(scope: Scope, period: Item): Item {
  return isLater(scope, period.to) ? { ...period, to: null } : period;
}

export function storyEventAsOf(scope: Scope, event: StoryEvent): StoryEvent {
  return isLater(scope, event.until) ? { ...event, until: null } : event;
}

function isLater({ asOf }: Scope, date: DateView | null): boolean {
  return asOf !== null && date !== null && parseDate(date.value).start > asOf;
}
