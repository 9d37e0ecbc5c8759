// The part of the untyped `edtf` package that this folder uses.
declare module 'edtf' {
  export interface Parsed {
    readonly type: string;
    /** For a date, the year, the month from 0 and the day; for a season, the year and its code. */
    readonly values: readonly [number, number?, number?];
    /** One bit for each `X` in YYYYMMDD, the lowest for the first digit. */
    readonly unspecified?: number;
  }

  export function parse(input: string, constraints?: { level?: number }): Parsed;
}
