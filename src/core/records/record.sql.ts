import { snakeCase } from 'es-toolkit';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { getMetadataArgsStorage } from 'typeorm';
import type { Scope } from '../auth/scope.js';
import { sumTallies } from '../event-store/tallies.sql.js';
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

/** Counts the rows of these kinds whose own `visibility` the viewer sees, without a scan. */
export function visibleTotal(scope: Scope, ...kinds: string[]): Promise<number> {
  const { visibilities } = scope.viewer;
  return sumTallies(
    scope,
    kinds.flatMap((kind) => visibilities.map((level) => `${kind} ${level}`)),
  );
}
