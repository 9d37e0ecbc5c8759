import { isEqual } from 'es-toolkit';

/** A deep copy through JSON, which gives the value as it will be once stored and read again. */
export function cloneJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** The order of keys counts too, since a verdict lists traits in the order of the sheet. */
export function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Whether two values would be the same once stored, whatever the order of their keys. */
export function sameOnceStored(a: object, b: object): boolean {
  return isEqual(cloneJson(a), cloneJson(b));
}
