import { parse, type Parsed } from 'edtf';
import { type Period, SPRING_CODE, unit } from '../period.js';

// The edtf package is slow, so it gets only the forms that no other parser here knows.
const EDTF_ONLY = /^(?:y-?\d+|-?\d{4}-2[1-4]|(?=.*x)-?\d[\dx]{3}(?:-[\dx]{2}){0,2})$/;

const DECADE_BITS = 0b1000;
const CENTURY_BITS = 0b1100;
const MONTH_BITS = 0b11_0000;

/** Parses the forms that only EDTF level 1 has: `Y` years, seasons and `X` digits. */
export function parseEdtf(text: string): Period | undefined {
  const parsed = EDTF_ONLY.test(text) ? tryParse(text.toUpperCase()) : undefined;
  if (!parsed) return undefined;
  const { type, values, unspecified = 0 } = parsed;
  const [signed, part = 0] = values;
  // The library gives -0 for the year of -00XX.
  const year = signed + 0;
  if (type === 'Year') return unit('year', year);
  if (type === 'Season') return { kind: 'season', year, season: part - SPRING_CODE };
  if (unspecified === DECADE_BITS || unspecified === CENTURY_BITS) {
    const more = unspecified === DECADE_BITS ? 9 : 99;
    return text.startsWith('-')
      ? { kind: 'years', first: year - more, last: year }
      : { kind: 'years', first: year, last: year + more };
  }
  return unspecified & MONTH_BITS ? unit('year', year) : unit('month', year, part + 1);
}

// Only the syntax tree is used: the library's date objects shift by the server's time zone, and
// its seasons are quarters.
function tryParse(text: string): Parsed | undefined {
  try {
    return parse(text, { level: 1 });
  } catch {
    return undefined;
  }
}
