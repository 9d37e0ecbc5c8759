// A range may shorten its second year to one or two digits: 1914–18, or 428/7 BC.

/** The year with the leading digits of `year` and these last digits, if they are the fewer. */
function withLastDigits(year: number, digits: string): number | undefined {
  if (digits.length > 2 || digits.length >= String(year).length) return undefined;
  return year - (year % 10 ** digits.length) + Number(digits);
}

/** The later year AD that the digits stand for, in the same century or, for one digit, decade. */
export function laterYear(year: number, digits: string): number | undefined {
  const later = withLastDigits(year, digits);
  return later !== undefined && later > year ? later : undefined;
}

/** Like `laterYear`, but also just past the turn of a century: 1998–02, and not 1985–13. */
export function laterYearOrTurn(year: number, digits: string): number | undefined {
  const same = withLastDigits(year, digits);
  if (same === undefined || same > year) return same;
  const cycle = 10 ** digits.length;
  return same + cycle - year < cycle / 4 ? same + cycle : undefined;
}

/** The later year BC that the digits may stand for. Both years are counted as written. */
export function laterYearBc(year: number, digits: string): number | undefined {
  const later = withLastDigits(year, digits);
  return later !== undefined && later < year ? later : undefined;
}

/** Whether the digits are the year `next`, in full or shortened. */
export function namesYear(digits: string, next: number): boolean {
  return digits === String(next) || (digits.length <= 2 && String(next).endsWith(digits));
}
