/** Why a reader gave up. `parseDate` adds the text as it was typed, and throws a DateError. */
export class Refusal extends Error {}

export function ambiguous(reason: string): Refusal {
  return new Refusal(`is ambiguous: ${reason}`);
}

export function impossible(reason: string): Refusal {
  return new Refusal(`is impossible: ${reason}`);
}

export function pastLimit(reason: string): Refusal {
  return new Refusal(`is past the limit: ${reason}`);
}

export function notUnderstood(): Refusal {
  return new Refusal(
    'was not understood. Write it like 1542, 1985-03-07, 7 March 1985, 896 BC, c. 1500, ' +
      '1620s, before 1600, 1536-1542 or unknown',
  );
}
