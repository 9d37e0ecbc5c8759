import type { DateView } from '../../../core/api/fields/date.js';
import type { Scope } from '../../../core/auth/scope.js';
import { parseDate } from '../../../domain/dates/parse-date.js';
import type { PeriodView } from '../../../core/records/period.dto.js';

/** The periods that had begun by the scope's date, each without an end that was still to come. */
export function periodsAsOf<Period extends PeriodView>(
  { asOf }: Scope,
  periods: readonly Period[],
): Period[] {
  const isLater = (date: DateView | null): boolean =>
    asOf !== null && date !== null && parseDate(date.value).start > asOf;
  return periods
    .filter(({ from }) => !isLater(from))
    .map((period) => (isLater(period.to) ? { ...period, to: null } : period));
}
