/** The reason why a text is no date. `parseDate` adds the text, and throws a DateError. */
export class ParseFailure extends Error {}

export function ambiguous(reason: string): ParseFailure {
  return new ParseFailure(`is ambiguous: ${reason}`);
}

export function impossible(reason: string): ParseFailure {
  return new ParseFailure(`is impossible: ${reason}`);
}

export function pastLimit(reason: string): ParseFailure {
  return new ParseFailure(`is past the limit: ${reason}`);
}

export function notUnderstood(): ParseFailure {
  return new ParseFailure(
    'was not understood. Write it like 1542, 1985-03-07, 7 March 1985, 896 BC, c. 1500, ' +
      '1620s, before 1600, 1536-1542 or unknown',
  );
}
