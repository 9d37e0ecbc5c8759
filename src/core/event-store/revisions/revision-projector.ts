import type { StoredEvent } from '../event.js';
import type { RowChanges } from '../projections/row-changes.js';
import type { InferredHeader } from './infer-headers.js';
import { RevisionOutline, toSketch } from './revision-outline.js';
import { RevisionEntity } from './revision.entity.js';

/**
 * Fills `revisions` from consecutive events. It is not a `Projection`, since it must remember which
 * revision an event without a header continues.
 */
export class RevisionProjector {
  private currentId = '';
  private outline = new RevisionOutline();

  /** `inferred` has the headers that release 0.1.0 did not write, by sequence number. */
  constructor(private readonly inferred?: ReadonlyMap<number, InferredHeader>) {}

  apply(events: readonly StoredEvent[], rows: RowChanges): void {
    for (const event of events) {
      const { sequence, recordedAt, author } = event;
      const header = event.revision ?? this.inferred?.get(sequence);
      if (header) {
        if (event !== events[0]) this.writeOutline(rows);
        this.currentId = header.id;
        this.outline = new RevisionOutline();
        rows.add(RevisionEntity, header.id, {
          id: header.id,
          firstSequence: sequence,
          lastSequence: sequence,
          recordedAt,
          author,
          authorName: header.author?.name ?? null,
          authorRole: header.author?.role ?? null,
          actingFor: header.author?.actingFor ?? null,
          cause: header.cause,
          outline: [],
        });
      }
      rows.patch(RevisionEntity, this.currentId, { lastSequence: sequence });
      this.outline.forgetFrom(sequence);
      const sketch = toSketch(event);
      if (sketch) this.outline.add(sketch);
    }
    this.writeOutline(rows);
  }

  private writeOutline(rows: RowChanges): void {
    rows.patch(RevisionEntity, this.currentId, { outline: this.outline.toGroups() });
  }
}
