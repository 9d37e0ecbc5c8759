import { snakeCase } from 'es-toolkit';
import sql, { raw, type Sql } from 'sql-template-tag';
import { getMetadataArgsStorage } from 'typeorm';
import type { Scope } from '../auth/scope.js';
import type { RecordKind } from './record-kind.js';

/** The columns that make up a record as its events store it. */
export function recordColumns({ entity, schema }: RecordKind, alias: string): Sql {
  const columns = getMetadataArgsStorage()
    .filterColumns(entity)
    .filter(({ propertyName }) => propertyName in schema.shape)
    .map(({ propertyName }) => `${alias}.${snakeCase(propertyName)}`);
  return raw(columns.join(', '));
}

/** True for a row of the scope's campaign that the viewer sees. */
export function isVisibleRecord(kind: RecordKind, { campaign, viewer }: Scope, alias: string): Sql {
  return sql`${raw(alias)}.campaign_id = ${campaign.id} AND ${kind.isVisible(viewer, alias)}`;
}
