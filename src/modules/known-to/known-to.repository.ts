import { Injectable } from '@nestjs/common';
import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import type { BaseRecord, RecordKind } from '../../core/records/record-kind.js';
import type { RecordName } from '../../core/records/record-tables.js';
import { recordColumns } from '../../core/records/record.sql.js';
import { PLACED_DEED } from '../../core/timeline/timeline.sql.js';
import { knownRecords } from '../../core/visibility/known-secrets.sql.js';
import type { PlacedDeed } from '../../domain/timeline/deed.js';
import type { DuelRecord } from '../duels/duel.entity.js';

/** Finds all that has a character in a `knownTo`, whoever the viewer is. */
@Injectable()
export class KnownToRepository {
  findRecords(scope: Scope, kind: RecordKind, character: string): Promise<BaseRecord[]> {
    return scope.db.rows(select(scope, kind.name, character, recordColumns(kind, 'd')));
  }

  findDeeds(scope: Scope, character: string): Promise<PlacedDeed[]> {
    return scope.db.rows(select(scope, 'deed', character, PLACED_DEED));
  }

  findDuels(
    scope: Scope,
    character: string,
  ): Promise<Pick<DuelRecord, 'id' | 'fighterIds' | 'visibility' | 'knownTo'>[]> {
    const columns = raw('d.id, d.fighter_ids, d.visibility, d.known_to');
    return scope.db.rows(select(scope, 'duel', character, columns));
  }
}

function select(scope: Scope, name: RecordName, character: string, columns: Sql): Sql {
  return sql`SELECT ${columns} FROM ${knownRecords(scope, name, [character])} ORDER BY d.entry`;
}
