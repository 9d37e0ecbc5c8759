import { difference, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { flag, list, text } from './schemas.js';
import { foldForSearch } from './text/names.js';

/** A record's id in each other tool. */
export const externalIdsSchema = z.record(text, z.union([text, z.number()]));

/** What users note on any record or deed. No rule reads it. */
export const annotationsSchema = z.strictObject({
  tags: list(text),
  sources: list(text),
  fields: z.record(text, z.union([text, z.number(), flag])),
  externalIds: externalIdsSchema,
});

export type Annotations = Readonly<z.infer<typeof annotationsSchema>>;
export type Fields = Readonly<Annotations['fields']>;
export type FieldValue = Fields[string];
export type ExternalIds = Readonly<Annotations['externalIds']>;

/** Null removes one field, or all of them. */
export type FieldsPatch = Readonly<Record<string, FieldValue | null>> | null;

export const NO_ANNOTATIONS: Annotations = { tags: [], sources: [], fields: {}, externalIds: {} };

export function annotationsOf({ tags, sources, fields, externalIds }: Annotations): Annotations {
  return { tags, sources, fields, externalIds };
}

export function hasAnnotations({ tags, sources, fields, externalIds }: Annotations): boolean {
  return [tags, sources, fields, externalIds].some((items) => Object.keys(items).length > 0);
}

/** Two tags, names or texts with the same key count as one. */
export function toMatchKey(written: string): string {
  return foldForSearch(written).trim();
}

/** Sets the fields that `patch` names, in its spelling, and keeps the rest. */
export function patchFields(stored: Fields, patch: FieldsPatch): Fields {
  if (patch === null) return {};
  const byKey = fieldsByKey(stored);
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) byKey.delete(toMatchKey(name));
    else byKey.set(toMatchKey(name), [name, value]);
  }
  return Object.fromEntries(byKey.values());
}

/** The annotations of both. Where a field or a tool has two values, that of `into` stays. */
export function mergeAnnotations(from: Annotations, into: Annotations): Annotations {
  const kept = fieldsByKey(into.fields);
  const added = Object.entries(from.fields).filter(([name]) => !kept.has(toMatchKey(name)));
  return {
    tags: uniqBy([...into.tags, ...from.tags], toMatchKey),
    sources: [...into.sources, ...difference(from.sources, into.sources)],
    fields: { ...into.fields, ...Object.fromEntries(added) },
    externalIds: { ...from.externalIds, ...into.externalIds },
  };
}

/** The annotations of `from` that `merged` lacks, each as a label and its text. */
export function listLostAnnotations(from: Annotations, merged: Annotations): [string, string][] {
  const tags = new Set(merged.tags.map(toMatchKey));
  const values = valuesByKey(merged.fields);
  const lostFields = Object.entries(from.fields).filter(
    ([name, value]) => values.get(toMatchKey(name)) !== value,
  );
  const lostIds = Object.entries(findLostExternalIds(from, merged));
  const lost: [string, string][] = [
    ['tags', from.tags.filter((tag) => !tags.has(toMatchKey(tag))).join(', ')],
    ['sources', difference(from.sources, merged.sources).join('; ')],
    ...lostFields.map(([name, value]): [string, string] => [name, String(value)]),
    ...lostIds.map(([tool, id]): [string, string] => [`id in ${tool}`, String(id)]),
  ];
  return lost.filter(([, value]) => value !== '');
}

/** The external ids of `from` that `merged` lacks. */
export function findLostExternalIds(from: Annotations, merged: Annotations): ExternalIds {
  const ids = Object.entries(from.externalIds);
  return Object.fromEntries(ids.filter(([tool, id]) => merged.externalIds[tool] !== id));
}

/** The fields' values, by the match key of each name. */
export function valuesByKey(fields: Fields): Map<string, FieldValue> {
  return new Map(Object.entries(fields).map(([name, value]) => [toMatchKey(name), value]));
}

function fieldsByKey(fields: Fields): Map<string, [string, FieldValue]> {
  return new Map(Object.entries(fields).map((field) => [toMatchKey(field[0]), field]));
}
