import { maxBy } from 'es-toolkit';
import type { z } from 'zod';
import { BEGINNING, type Point } from '../../domain/dates/point.js';
import { text } from '../../domain/schemas.js';
import type { ReferenceMap } from '../references/reference-map.js';
import { resolveKnownTo } from '../visibility/known-to.js';
import type { Viewer } from '../visibility/viewer.js';
import type { AliasInput } from './alias.dto.js';
import { completePeriods, periodSchema } from './period.js';

/** Another name of a character or a place. */
export const aliasSchema = periodSchema.extend({ name: text });

export type StoredAlias = Readonly<z.infer<typeof aliasSchema>>;

/** Applies a request's `aliases`. `people` has the characters in their `knownTo`. */
export function patchAliases(
  viewer: Viewer,
  stored: readonly StoredAlias[],
  stated: readonly AliasInput[] | undefined,
  people: ReferenceMap,
): StoredAlias[] | undefined {
  const aliases = stated?.map((alias, index) => ({
    ...alias,
    knownTo: resolveKnownTo(viewer, alias, people, `/aliases/${index}`),
  }));
  return aliases && completePeriods('name', aliases, stored, '/aliases');
}

/** Of the dated aliases that were in use at a point in time, finds the one that began last. */
export function findAliasAt(aliases: readonly StoredAlias[], at: Point): StoredAlias | undefined {
  const inUse = aliases.filter(
    ({ from, to }) => (from ?? to) && (!from || from.start <= at) && (!to || at <= to.end),
  );
  return maxBy(inUse, ({ from }) => from?.start ?? BEGINNING);
}
