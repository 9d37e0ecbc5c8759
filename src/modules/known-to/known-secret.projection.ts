import type { RowValues } from '../../core/event-store/projections/row-changes.js';
import { AnyRecordProjection } from '../../core/records/any-record-projection.js';
import type { Secrecy } from '../../domain/visibility.js';
import { KnownSecretEntity } from './known-secret.entity.js';
import { listKnowers } from './known-to-lists.js';

/** Keeps the rows of `known_secrets` for one kind of record, for deeds, or for duels. */
export class KnownSecretProjection extends AnyRecordProjection<KnownSecretEntity> {
  readonly tables = [KnownSecretEntity] as const;

  protected toRows(
    id: string,
    record: Secrecy | object,
  ): RowValues<KnownSecretEntity>[] | undefined {
    if (!('knownTo' in record)) return undefined;
    return listKnowers(record).map((characterId) => ({ id, characterId, type: this.subject }));
  }
}
