import type { Type } from '@nestjs/common';
import sql, { empty, join, raw, type Sql } from 'sql-template-tag';
import type {
  AudienceRule,
  AudienceSource,
} from '../../event-store/projections/stored-audience.js';

/** A record along with which a row is hidden. */
interface Parent extends Pick<AudienceSource, 'table' | 'column'> {
  /** If only some rows have such a parent: what those have in their column `type`. */
  readonly type?: string;
}

/** The rule for a table whose `audience` is its own secrecy's, less those who miss any parent. */
export function hiddenWith(entity: Type<object>, ...parents: readonly Parent[]): AudienceRule {
  const inherited = parents.map(
    ({ table, column, type }) => sql`(
      SELECT audience FROM ${raw(table)}
      WHERE campaign_id = t.campaign_id AND id = t.${raw(column)} ${type ? raw(`AND t.type = '${type}'`) : empty})`,
  );
  return {
    entity,
    columns: { audience: commonAudience(ownAudience('t'), ...inherited) },
    sources: parents,
  };
}

/** Who sees a row by one of its own visibilities, and its `known_to`. */
export function ownAudience(alias: string, visibility = 'visibility'): Sql {
  return raw(`audience_of(${alias}.${visibility}, ${alias}.known_to)`);
}

/** Those who are in all of these audiences. A NULL leaves nobody out. */
export function commonAudience(...audiences: readonly Sql[]): Sql {
  return sql`common_audience(${join(audiences)})`;
}

/** Like `commonAudience`, as an aggregate over the rows of a query. */
export function commonAudienceOfRows(audience: Sql): Sql {
  return sql`common_audience(VARIADIC array_agg(${audience}))`;
}
