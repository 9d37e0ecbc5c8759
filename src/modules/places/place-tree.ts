import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../core/auth/scope.js';
import type { Violation } from '../../core/records/violation.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { checkParent } from './place-rules.js';
import type { PlaceRecord } from './place.record.js';
import { PlacesRepository } from './places.repository.js';

/** Answers which places lie around a place, and whether it may lie where it does. */
@Injectable()
export class PlaceTree {
  constructor(
    private readonly places: PlacesRepository,
    private readonly references: ReferenceResolver,
  ) {}

  /** The nearest comes first. `LIMITS.placeDepth` bounds the number of look-ups. */
  async findAncestors(tx: WriteScope, { parentId }: PlaceRecord): Promise<PlaceRecord[]> {
    if (parentId === null) return [];
    const { id } = await this.references.find(tx, 'place', parentId);
    const parent = await this.places.findRecord(tx, id);
    return parent ? [parent, ...(await this.findAncestors(tx, parent))] : [];
  }

  /** Checks a place's parent, which need not be stored yet. */
  async check(tx: WriteScope, place: PlaceRecord): Promise<Violation | undefined> {
    const ancestorIds = (await this.findAncestors(tx, place)).map(({ id }) => id);
    return checkParent(place.id, ancestorIds, await this.places.countLevels(tx, place.id));
  }
}
