import { scaleLinear } from 'd3-scale';
import { range, uniq } from 'es-toolkit';
import { formatYear } from '../../text/words';

// Years are counted as the service counts them: 1 BC runs from 0 to 1, and AD 1 from 1 to 2.

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const MONTH_STEPS = [1, 3, 6];

export interface Tick {
  year: number;
  label: string;
}

/** About `count` ticks at round years of either era, or at months if the years are too few. */
export function ticksBetween(from: number, to: number, count: number): Tick[] {
  const monthStep = MONTH_STEPS.find((step) => ((to - from) * 12) / step <= count);
  if (monthStep) {
    const months = range(Math.ceil((from * 12) / monthStep) * monthStep, to * 12, monthStep);
    return months.map((month) => {
      const year = Math.floor(month / 12);
      return { year: month / 12, label: `${MONTHS[month - year * 12]} ${labelOf(year)}` };
    });
  }
  const round = scaleLinear([from - 1, to], [0, 1]).ticks(count);
  // A round number before the era stands for that year BC, and 0 for AD 1.
  const years = round.filter(Number.isInteger).map((year) => (year <= 0 ? year + 1 : year));
  return uniq(years)
    .filter((year) => from <= year && year <= to)
    .map((year) => ({ year, label: labelOf(year) }));
}

/** The start of a day such as `-0895-03-01`, or with `isEnd` its end. */
export function yearOfDay(day: string, isEnd = false): number {
  const [month = 1, date = 1] = day.slice(-5).split('-').map(Number);
  const daysBefore = (Date.UTC(2001, month - 1, date) - Date.UTC(2001, 0, 1)) / 86_400_000;
  return parseInt(day, 10) + (daysBefore + Number(isEnd)) / 365;
}

function labelOf(year: number): string {
  return year > 0 && year < 1000 ? `AD ${year}` : formatYear(year);
}
