import { DateError } from '../../../domain/dates/date-error.js';
import { parseDate } from '../../../domain/dates/parse-date.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { ImportQuery } from '../../import-export/import-export.dto.js';
import { CellError } from './grid.js';

const EITHER_ORDER = /(?<![\d/.-])(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d{4})(?!\d)/g;
/** A year in a column formatted as numbers: 1542.0 or 1.542E+03. */
const AS_NUMBER = /^(?:\d+[.,]00?|\d(?:[.,]\d+)?e\+?\d+)$/i;
/** A date that has lost its cell format shows as a count of days since 1900. */
const DAY_COUNT = /^\d{5}(?:[.,]\d+)?$/;

export function parseDateCell(cell: string, order: ImportQuery['dateOrder']): StoryDate {
  const text = AS_NUMBER.test(cell) ? String(Number(cell.replace(',', '.'))) : cell;
  if (DAY_COUNT.test(text)) {
    throw new CellError(
      `${text} could be a year or a spreadsheet's number for a day. Format the cell as a date, or write AD before a year.`,
    );
  }
  // A column formatted as times shows a plain date as midnight.
  const plain = text.replace(
    /(?<=\d)[T ](?:0?0:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?|12:00(?::00)? AM)$/,
    '',
  );
  const iso = order === 'dmy' ? '$4-$3-$1' : '$4-$1-$3';
  try {
    return parseDate(order ? plain.replace(EITHER_ORDER, iso) : plain);
  } catch (error) {
    if (!(error instanceof DateError)) throw error;
    if (!plain.match(EITHER_ORDER)) throw new CellError(error.message);
    const hint = order
      ? `The cell has ${text}, and dateOrder is ${order}.`
      : 'For a whole file, dateOrder=dmy or dateOrder=mdy says which comes first.';
    throw new CellError(`${error.message} ${hint}`);
  }
}
