import sql, { raw } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';
import type { SluggedKind } from '../records/record-kind.js';
import { RECORD_TABLES } from '../records/record-tables.js';
import { slugIn } from './record-slugs.sql.js';

/**
 * Gives records the slugs that a player reads. `slugFor` cannot tell those of a record that the
 * player sees through a `knownTo`, since they depend on what else the player sees.
 */
export async function withPlayerSlugs<Item extends { readonly id: string; readonly slug?: string }>(
  { db, campaign, viewer }: Scope,
  kind: SluggedKind,
  items: Item[],
): Promise<Item[]> {
  if (viewer.ownCharacters.length === 0 || items[0]?.slug === undefined) return items;
  const rows = await db.rows<{ id: string; slug: string }>(sql`
    SELECT r.id, ${slugIn(viewer, 'r', kind)} AS slug FROM ${raw(RECORD_TABLES[kind.name])} r
    WHERE r.campaign_id = ${campaign.id} AND r.id = ANY(${items.map(({ id }) => id)})`);
  const slugs = new Map(rows.map(({ id, slug }) => [id, slug]));
  return items.map((item) => ({ ...item, slug: slugs.get(item.id) ?? item.id }));
}
