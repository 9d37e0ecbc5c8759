import { Injectable } from '@nestjs/common';
import { annotationsOf } from '../../../domain/annotations.js';
import { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import { killerIn } from '../../../domain/rules/facts.js';
import { charactersIn } from '../../../domain/timeline/deed.js';
import type { AudienceRule } from '../../event-store/projections/stored-audience.js';
import type { StoredEvent } from '../../event-store/event.js';
import { Projection } from '../../event-store/projections/projection.js';
import type { RowChanges } from '../../event-store/projections/row-changes.js';
import { deedAudiences, LIFE_AUDIENCES } from '../../visibility/audiences/timeline-audiences.js';
import {
  DeedEntity,
  FormerPositionEntity,
  LifeEntity,
  PartEntity,
  DEED_TABLES,
} from '../entities/deed.entity.js';
import type { DeedEvent, Part } from './deed.events.js';
import { deriveLives } from './lives.sql.js';

@Injectable()
export class DeedProjection extends Projection<DeedEvent> {
  readonly subject = 'deed';
  readonly tables = DEED_TABLES;
  override readonly indexedTables = [PartEntity];
  override readonly audiences: readonly AudienceRule[];

  constructor(kinds: DeedKindRegistry) {
    super();
    this.audiences = [deedAudiences(kinds), LIFE_AUDIENCES];
  }

  apply({ type, data, sequence }: StoredEvent<DeedEvent>, rows: RowChanges): void {
    if (type === 'deed.annotated') return rows.patch(DeedEntity, data.id, annotationsOf(data.deed));
    const { id, lives } = data;
    rows.derive(deriveLives, lives);
    rows.updateAudiences(LifeEntity, lives);

    if (type === 'deed.retracted') {
      // A birth has its character's id.
      if (data.deed.facts.kind === 'birth') rows.remove(LifeEntity, id);
      rows.remove(DeedEntity, id);
      rows.remove(PartEntity, id);
      return;
    }
    const { placement, formerPosition } = data;
    const { position } = placement;
    if (formerPosition !== null) {
      const former = { sequence, deedId: id, position: formerPosition };
      rows.insert(FormerPositionEntity, sequence, former);
    }
    if (type === 'deed.moved') {
      rows.patch(DeedEntity, id, placement);
      rows.patch(PartEntity, id, { position });
      return;
    }

    const { parts, ...stored } = data.judged;
    const judged = { ...stored, breaches: stored.verdict.breaches.map(({ rule }) => rule) };
    const put = type === 'deed.recorded' ? 'insert' : 'replace';
    const partRows = parts.map((part) => {
      const breaches = isAccountable(part) ? judged.breaches : [];
      return { deedId: id, position, breaches, ...part };
    });
    rows[put](PartEntity, id, ...partRows);
    if (type === 'deed.rejudged') {
      rows.patch(DeedEntity, id, { ...placement, ...judged });
      return;
    }
    const { deed } = data;
    const [subjectId = null] = charactersIn(deed);
    const { kind } = deed.facts;
    const killerId = killerIn(deed.facts);
    rows[put](DeedEntity, id, { kind, subjectId, killerId, ...deed, ...placement, ...judged });
  }
}

/** A deed's breaches fall on whoever acted in it. The Rules bind only immortals. */
function isAccountable({ role, state }: Part): boolean {
  return state.kind === 'immortal' && ['subject', 'victor', 'partner'].includes(role);
}
