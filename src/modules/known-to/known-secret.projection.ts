import type { StoredEvent } from '../../core/event-store/event.js';
import { Projection } from '../../core/event-store/projections/projection.js';
import type { RowChanges } from '../../core/event-store/projections/row-changes.js';
import type { RecordName } from '../../core/records/record-tables.js';
import type { Deed } from '../../domain/timeline/deed.js';
import type { Secrecy } from '../../domain/visibility.js';
import { KnownSecretEntity } from './known-secret.entity.js';
import { listKnowers } from './known-to-lists.js';

type EventData = { readonly id: string; readonly deed?: Deed } & (Secrecy | object);

/** Keeps the rows of `known_secrets` for one kind of record, for deeds, or for duels. */
export class KnownSecretProjection extends Projection {
  readonly tables = [KnownSecretEntity];

  constructor(readonly subject: RecordName) {
    super();
  }

  apply(event: StoredEvent, rows: RowChanges): void {
    const data = event.data as EventData;
    const { id } = data;
    // A birth has its character's id, and no secrecy of its own.
    if (data.deed?.facts.kind === 'birth') return;
    if (/\.(deleted|retracted)$/.test(event.type)) return rows.remove(KnownSecretEntity, id);
    const thing = data.deed ?? data;
    if (!('knownTo' in thing)) return;
    const known = listKnowers(thing).map((characterId) => ({
      id,
      characterId,
      type: this.subject,
    }));
    // A new record has no rows to delete first.
    if (!/\.(created|recorded|opened|filed)$/.test(event.type))
      rows.replace(KnownSecretEntity, id, ...known);
    else if (known.length > 0) rows.insert(KnownSecretEntity, id, ...known);
  }
}
