import sql, { raw, type Sql } from 'sql-template-tag';
import { canonical, isUuid, slugify } from '../../domain/rules/slugs.js';
import { Problem } from '../api/problems/problem.js';
import type { Db } from '../../platform/database/db.js';

/** True for the row of `alias` that has this id or slug. */
export function hasIdOrSlug(alias: string, reference: string): Sql {
  const column = isUuid(reference) ? 'id' : 'slug';
  return sql`${raw(alias)}.${raw(column)} = ${canonical(reference)}`;
}

export interface SlugSpace {
  readonly noun: string;
  /** Selects the `slug` of every row whose slug must differ. */
  readonly taken: Sql;
}

/** The slug that was asked for if it is free, or else one from the name: `kane`, `kane-2`. */
export async function freeSlug(
  db: Db,
  { noun, taken }: SlugSpace,
  { name, slug: asked }: { name: string; slug?: string },
): Promise<string> {
  const slug = asked ?? slugify(name, noun);
  const isTaken = await db.row(sql`SELECT FROM (${taken}) t WHERE t.slug = ${slug}`);
  if (!isTaken) return slug;
  if (asked) throw Problem.ofField('slug-taken', '/slug', `Another ${noun} has the slug ${slug}.`);

  const numbered = await db.rows<{ slug: string }>(
    sql`SELECT t.slug FROM (${taken}) t WHERE t.slug > ${`${slug}-0`} AND t.slug < ${`${slug}-:`}`,
  );
  const used = new Set(numbered.map((row) => row.slug));
  let number = 2;
  while (used.has(`${slug}-${number}`)) number += 1;
  return `${slug}-${number}`;
}
