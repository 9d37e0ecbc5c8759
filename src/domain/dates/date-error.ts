/** A date that cannot be parsed. The message tells the user why, and what to write instead. */
export class DateError extends Error {
  override readonly name = 'DateError';
}
