/** A deep copy that is plain JSON, as it will be once it has been stored and read again. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** The order of keys counts too, since a verdict tells of traits in the order of the sheet. */
export function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
