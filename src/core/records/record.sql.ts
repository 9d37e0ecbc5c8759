import { snakeCase } from 'es-toolkit';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { getMetadataArgsStorage } from 'typeorm';
import type { Scope } from '../auth/scope.js';
import type { RecordKind } from './record-kind.js';
import { RecordEntity } from './record.entity.js';

/** The columns that make up a record as its events store it. `computed` replaces some of them. */
export function recordColumns(
  { entity, schema }: RecordKind,
  alias: string,
  computed: Readonly<Record<string, Sql>> = {},
): Sql {
  const columns = getMetadataArgsStorage()
    .filterColumns([RecordEntity, entity])
    .filter(({ propertyName }) => propertyName in schema.shape)
    .map(({ propertyName }) => {
      const [value, column] = [computed[propertyName], snakeCase(propertyName)];
      return value ? sql`${value} AS ${raw(column)}` : raw(`${alias}.${column}`);
    });
  return join(columns, ', ');
}

/** True for a row of the scope's campaign that the viewer sees. */
export function isVisibleRecord(kind: RecordKind, { campaign, viewer }: Scope, alias: string): Sql {
  return sql`${raw(alias)}.campaign_id = ${campaign.id} AND ${kind.isVisible(viewer, alias)}`;
}

/** Counts the rows of these kinds that the viewer sees, from tallies named by kind and audience. */
export function visibleTotal({ db, campaign, viewer }: Scope, ...kinds: string[]): Promise<number> {
  return db.count(sql`
    SELECT sum(count) FROM (
      SELECT count, substr(tally, strpos(tally, ' '))::tsquery AS audience FROM tallies
      WHERE campaign_id = ${campaign.id} AND split_part(tally, ' ', 1) = ANY(${kinds}) OFFSET 0) t
    WHERE ${viewer.seesAudience('t')}`);
}
