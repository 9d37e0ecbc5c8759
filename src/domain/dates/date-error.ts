/** A date that cannot be read. The message gives the cause and the way out, for the typist. */
export class DateError extends Error {
  override readonly name = 'DateError';
}
