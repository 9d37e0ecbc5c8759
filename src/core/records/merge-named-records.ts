import { isDeepStrictEqual } from 'node:util';
import { uniqWith } from 'es-toolkit';
import { z } from 'zod';
import {
  externalIdsSchema,
  findLostExternalIds,
  listLostAnnotations,
  mergeAnnotations,
} from '../../domain/annotations.js';
import { joinProse } from '../../domain/prose/passages.js';
import { id, list, secrecyFields, text } from '../../domain/schemas.js';
import { restrictTo, secrecyOf, type Secrecy } from '../../domain/visibility.js';
import { Problem } from '../api/problems/problem.js';
import { withMergedSlugs } from '../slugs/slugs-by-audience.js';
import type { StoredAlias } from './alias.js';
import { OPEN_PERIOD } from './period.js';
import type { namedRecordSchema } from './record-kind.js';

/** The records that were merged into a record. Their ids, slugs and external ids still find it. */
export const mergedFromSchema = list(
  z.strictObject({
    id,
    slug: text,
    /** Only those that did not become the record's own. */
    externalIds: externalIdsSchema,
    ...secrecyFields,
  }),
);

type MergeableRecord = Readonly<z.infer<typeof namedRecordSchema>> & {
  readonly aliases: readonly StoredAlias[];
  readonly mergedFrom: z.infer<typeof mergedFromSchema>;
};

/** A label, and the value that was not kept. It is left out if the value is falsy. */
export type LostValue = readonly (string | number | false | null | undefined)[];

/** How one kind merges the fields that only it has. */
interface OwnFields<Data> {
  combine(from: Data, into: Data): Partial<Data>;
  listLost(from: Data, merged: Data): LostValue[];
}

export function assertDistinct(from: { id: string }, into: { id: string }): void {
  if (from.id === into.id)
    throw Problem.ofField('invalid-request', '/into', 'These are one record already.');
}

/**
 * Makes one record of two. Where they differ, `into` wins. Values of `from` that lose, or that must
 * stay as hidden as `secrecy`, go into the Storyteller's notes, so none is lost or revealed.
 */
export function mergeNamedRecords<Data extends MergeableRecord>(
  from: Data,
  into: Data,
  secrecy: Secrecy,
  own: OwnFields<Data>,
): Data {
  const keepSecret = <Item extends Secrecy>(items: Item[]): Item[] =>
    items.map((item) => restrictTo(item, secrecy));
  const names = [{ name: from.name, ...OPEN_PERIOD }, ...from.aliases].filter(
    ({ name }) => name !== into.name,
  );
  const combined = {
    ...into,
    ...(secrecy.visibility === 'public' && {
      ...own.combine(from, into),
      ...mergeAnnotations(from, into),
    }),
  };
  const externalIds = findLostExternalIds(from, combined);
  const formerSelf = { id: from.id, slug: from.slug, externalIds, ...secrecyOf(from) };
  const merged = {
    ...combined,
    aliases: uniqWith([...into.aliases, ...keepSecret(names)], isDeepStrictEqual),
    mergedFrom: [...into.mergedFrom, ...keepSecret([formerSelf, ...from.mergedFrom])],
  };
  const lost = describeLostValues(`From the record of ${from.name}:`, [
    ...own.listLost(from, merged),
    ...listLostAnnotations(from, merged),
  ]);
  const storytellerNotes = joinProse([into.storytellerNotes, from.storytellerNotes, lost]);
  return withMergedSlugs({ ...merged, storytellerNotes }, restrictTo(from, secrecy), into);
}

/** A paragraph for the Storyteller's notes, or null if nothing was lost. */
export function describeLostValues(heading: string, lost: readonly LostValue[]): string | null {
  const lines = lost.flatMap(([label, value]) => (value ? `- ${label}: ${value}` : []));
  return lines.length > 0 ? [heading, ...lines].join('\n') : null;
}
