import type { z } from 'zod';
import { withoutLinks } from '../../domain/prose/links.js';
import { hasPassage, withoutPassages } from '../../domain/prose/passages.js';
import { deedSchema } from '../../domain/timeline/deed.js';

/** What has prose: a `RecordKind`, or `DEED_PROSE`. */
export interface ProseKind {
  /** The fields that take links and passages. A request and a reply have them under these names. */
  readonly prose: readonly string[];
  readonly schema: { readonly shape: object };
}

export const DEED_PROSE: ProseKind = { prose: ['notes'], schema: deedSchema };

/** A prose field that only the Storyteller reads, whatever kind has it. */
export const SECRET_FIELD = 'storytellerNotes';

export function textIn(record: object | undefined, field: string): string | undefined {
  const value = (record as Partial<Record<string, unknown>> | undefined)?.[field];
  return typeof value === 'string' ? value : undefined;
}

/** The prose fields that hold a text in this record, request or reply. */
export function textsIn({ prose }: ProseKind, record: object): [field: string, text: string][] {
  return prose.flatMap((field): [string, string][] => {
    const text = textIn(record, field);
    return text === undefined ? [] : [[field, text]];
  });
}

/** The value of a field that has no text: null, or the empty text if the field is required. */
export function emptyValue({ schema }: ProseKind, field: string): '' | null {
  const shape = schema.shape as Partial<Record<string, z.ZodType>>;
  return shape[field]?.safeParse(null).success ? null : '';
}

export function hasPassages(kind: ProseKind, record: object): boolean {
  return textsIn(kind, record).some(([, text]) => hasPassage(text));
}

/** The words of a stored text that an audience may search. A link counts as it was typed. */
export function toSearchText(text: string, audience: 'storyteller' | 'others'): string {
  return withoutLinks(audience === 'storyteller' ? text : withoutPassages(text));
}
