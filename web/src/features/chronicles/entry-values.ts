import { omit } from 'es-toolkit';
import type { Reference, Schemas, Visibility } from '../../api/types';
import type { Permissions } from '../../campaign/permissions';
import { toAnnotationValues, type AnnotationValues } from '../../fields/annotation-fields';
import type { Picked } from '../../fields/picker';
import type { Sent } from '../../forms/form-values';
import type { Confidence } from './confidence';

export interface EntryValues extends AnnotationValues {
  title: string;
  body: string;
  date: string | null;
  place: Picked;
  author: Picked;
  confidence: Confidence;
  /** Those that are not in `secretMentions`. */
  mentions: Reference[];
  secretMentions: { character: Reference | string; visibility: Visibility; knownTo: Reference[] }[];
  visibility: Visibility;
  knownTo: Reference[];
}

export function toEntryValues(entry?: Schemas['Entry']): EntryValues {
  const secretMentions = entry?.secretMentions ?? [];
  const secret = new Set(secretMentions.map(({ character }) => character.id));
  return {
    title: entry?.title ?? '',
    body: entry?.body ?? '',
    date: entry?.date?.label ?? null,
    place: entry?.place ?? null,
    author: entry?.author ?? null,
    confidence: entry?.confidence ?? null,
    mentions: entry?.mentions.filter(({ id }) => !secret.has(id)) ?? [],
    secretMentions,
    visibility: entry?.visibility ?? 'watchers',
    knownTo: entry?.knownTo ?? [],
    ...toAnnotationValues(entry),
  };
}

/** Those of `fields` that the role may send. `values` has all of the form's. */
export function toEntryPatch(
  may: Permissions,
  fields: Sent<Partial<EntryValues>>,
  values: Sent<EntryValues>,
): Schemas['EntryPatch'] {
  // The service removes a mention that is in neither list, so the two go together.
  const hasMentions = Boolean(fields.mentions ?? fields.secretMentions);
  const { mentions, secretMentions } = values;
  if (may.manage) return { ...fields, ...(hasMentions && { mentions, secretMentions }) };
  if (may.chronicle) {
    const secret = secretMentions.map((mention) => omit(mention, ['knownTo']));
    return {
      ...omit(fields, ['knownTo']),
      ...(hasMentions && { mentions, secretMentions: secret }),
    };
  }
  const all = [...mentions, ...secretMentions.map(({ character }) => character)];
  return {
    ...omit(fields, ['knownTo', 'visibility', 'author', 'secretMentions']),
    ...(hasMentions && { mentions: all }),
  };
}
