const UNITS = 'level|point|die|dice|dot|round|turn|minute|hour|day|week|month|year|metre|yard';

/** What a Storyteller would not say, by the name that a failure shows. */
const FAULTS = {
  'a zero amount': new RegExp(String.raw`(?<![\d.,])\b0 (?:${UNITS})s?\b`),
  'a plural of one': new RegExp(String.raw`(?<![\d.,])\b1 (?:(?:${UNITS})s|dice|successes)\b`),
  'a long decimal': /\d\.\d{3}/,
  'a field name': /\b[a-z]+(?:[A-Z][a-z]+)+\b|\b[a-z]{2,}\.[a-z]{2,}\b/,
  'a raw value': /\b(?:undefined|null|NaN|Infinity)\b|[[\]{}]/,
  'stray spacing': / {2}| [.,]|\.\.|^\s|\s$/,
  'no full stop': /[^.!?]$/,
};

export function expectReadable(texts: Iterable<string>) {
  const faults = [...new Set(texts)].flatMap((text) =>
    Object.entries(FAULTS).flatMap(([fault, pattern]) =>
      pattern.test(text) ? `${fault}: ${text}` : [],
    ),
  );
  expect(faults.slice(0, 10)).toEqual([]);
}
