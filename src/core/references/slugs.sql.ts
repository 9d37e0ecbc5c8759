import sql, { raw, type Sql } from 'sql-template-tag';
import { normalizeReference, isUuid } from '../../domain/text/slugs.js';
import type { Db } from '../../platform/database/db.js';
import type { TakenSlugs } from './free-slug.js';

/** True for the row of `alias` that has this id or slug. */
export function hasIdOrSlug(alias: string, idOrSlug: string): Sql {
  const column = isUuid(idOrSlug) ? 'id' : 'slug';
  return sql`${raw(alias)}.${raw(column)} = ${normalizeReference(idOrSlug)}`;
}

/** `slugs` selects a column named `slug`. */
export function takenSlugs(db: Db, noun: string, slugs: Sql): TakenSlugs {
  const select = (where: Sql): Promise<{ slug: string }[]> =>
    db.rows(sql`SELECT t.slug FROM (${slugs}) t WHERE ${where}`);
  return {
    noun,
    has: async (slug) => (await select(sql`t.slug = ${slug}`)).length > 0,
    async numbered(base) {
      // The colon is the character after the digits.
      const rows = await select(sql`t.slug > ${`${base}-0`} AND t.slug < ${`${base}-:`}`);
      return rows.map(({ slug }) => slug);
    },
  };
}
