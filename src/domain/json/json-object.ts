import { normalizeUnicode } from '../text/unicode.js';

export type JsonObject = Readonly<Record<string, unknown>>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The key of `object` that matches `name` in any letter case, if there is one. */
export function findKey(object: object, name: string): string | undefined {
  if (Object.hasOwn(object, name)) return name;
  const wanted = foldKey(name);
  return Object.keys(object).find((key) => foldKey(key) === wanted);
}

export function foldKey(name: string): string {
  return normalizeUnicode(name.trim()).toLowerCase();
}
