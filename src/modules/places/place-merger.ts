import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { WriteScope } from '../../core/auth/scope.js';
import {
  assertDistinct,
  mergeNamedRecords,
  type LostValue,
} from '../../core/records/merge-named-records.js';
import { RecordDependents } from '../../core/records/record-dependents.js';
import { TimelineStore } from '../../core/timeline/timeline-store.js';
import { joinProse } from '../../domain/prose/passages.js';
import { keepSecrecy, PUBLIC } from '../../domain/visibility.js';
import { PlaceTree } from './place-tree.js';
import type { PlaceEvent, PlaceRecord } from './place.record.js';
import { PlacesRepository } from './places.repository.js';

/** Makes one place of two, with what happened at both and the places within both. */
@Injectable()
export class PlaceMerger {
  constructor(
    private readonly places: PlacesRepository,
    private readonly tree: PlaceTree,
    private readonly timeline: TimelineStore,
    private readonly dependents: RecordDependents,
  ) {}

  async merge(tx: WriteScope, from: PlaceRecord, into: PlaceRecord): Promise<void> {
    assertDistinct(from, into);
    const secrecy = keepSecrecy(PUBLIC, from, into);
    const isOpen = secrecy.visibility === 'public';
    const { parentId, lostParent } = await this.chooseParent(tx, from, into, isOpen);
    const merged = mergeNamedRecords(from, into, secrecy, {
      combine,
      listLost: (_from, kept) => [['within', lostParent?.name], ...listLost(from, kept)],
    });
    const data = { ...merged, parentId };
    // What names a more secret place keeps its id, which leads on only for those who saw that place.
    if (isOpen) await this.moveContents(tx, from.id, into.id);
    await tx.append([
      { type: 'place.deleted', data: { id: from.id } },
      { type: 'place.updated', data },
    ] satisfies PlaceEvent[]);
    const violation = await this.tree.check(tx, data);
    if (violation) throw new Problem('merge-conflict', violation.detail);
  }

  /** `into` keeps its parent, unless it has none or lies within `from`. */
  private async chooseParent(
    tx: WriteScope,
    from: PlaceRecord,
    into: PlaceRecord,
    isOpen: boolean,
  ): Promise<{ parentId: string | null; lostParent?: PlaceRecord }> {
    const aroundFrom = await this.tree.findAncestors(tx, from);
    if (aroundFrom.some(({ id }) => id === into.id)) return { parentId: into.parentId };
    const aroundInto = await this.tree.findAncestors(tx, into);
    const kept = aroundInto.some(({ id }) => id === from.id) ? null : into.parentId;
    const parentId = kept ?? (isOpen ? from.parentId : null);
    return { parentId, lostParent: parentId === from.parentId ? undefined : aroundFrom[0] };
  }

  private async moveContents(tx: WriteScope, from: string, into: string): Promise<void> {
    await this.timeline.relocate(tx, from, into);
    await this.dependents.beforePlaceMerge(tx, { from, into });
    const children = await this.places.findChildren(tx, from);
    const moved = children
      .filter(({ id, parentId }) => id !== into && parentId === from)
      .map((child) => ({ ...child, parentId: into }));
    await tx.append(moved.map((data): PlaceEvent => ({ type: 'place.updated', data })));
  }
}

function combine(from: PlaceRecord, into: PlaceRecord): Partial<PlaceRecord> {
  const { latitude, longitude } = describePosition(into) ? into : from;
  return { latitude, longitude, description: joinProse([into.description, from.description]) };
}

function listLost(from: PlaceRecord, merged: PlaceRecord): LostValue[] {
  const position = describePosition(from);
  return [
    ['holy ground', from.holyGround !== merged.holyGround && (from.holyGround ? 'yes' : 'no')],
    ['position', position !== describePosition(merged) && position],
    ['description', !merged.description?.includes(from.description ?? '') && from.description],
  ];
}

function describePosition({ latitude, longitude }: PlaceRecord): string | null {
  return (latitude ?? longitude) === null ? null : `${latitude ?? '?'}, ${longitude ?? '?'}`;
}
