import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import { listPage } from '../../../core/api/paging/keyset.sql.js';
import type { RecordPageType } from '../page-model.js';
import * as build from './builders.js';

/** Its lists are bare names, so they can be this many times as long as others. */
const STRETCH = 5;

export async function indexDraft(scope: Scope): Promise<build.PageBuilder> {
  const { campaign, viewer } = scope;
  const shelves = [
    ['character', 'Characters', await byName(scope, 'character', viewer.seesRow('r'))],
    ['place', 'Places', await byName(scope, 'place', viewer.seesRow('r'))],
    ['chronicle', 'Chronicles', await byName(scope, 'chronicle', viewer.seesChronicle('r'))],
  ] as const;
  return (rows) => ({
    type: 'campaign',
    id: campaign.id,
    slug: campaign.slug,
    name: campaign.name,
    aliases: [],
    infobox: shelves.flatMap(([, label, { total }]) => build.field(label, String(total))),
    blocks: shelves.flatMap(([type, heading, records]) =>
      build.section(
        heading,
        build.truncated(records, rows * STRETCH, (shown) => [
          { kind: 'list', items: shown.map((record) => build.linkTo(type, record)) },
        ]),
      ),
    ),
  });
}

function byName(
  scope: Scope,
  type: RecordPageType,
  seen: Sql,
): Promise<build.PartialList<Reference>> {
  return listPage<Reference>(
    scope.db,
    { limit: build.MAX_ROWS * STRETCH },
    {
      sort: 'name',
      by: [
        ['r.sort_name', 'text'],
        ['r.entry', 'number'],
      ],
      select: raw(`r.id, r.slug, r.${type === 'chronicle' ? 'title' : 'name'} AS name`),
      from: raw(`${type}s r`),
      where: sql`r.campaign_id = ${scope.campaign.id} AND ${seen}`,
    },
  );
}
