import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../core/auth/scope.js';
import type { Violation } from '../../core/records/violation.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { LIMITS } from '../../platform/limits.js';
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

  /** The nearest comes first. The limit ends the search even if the places form a cycle. */
  async findAncestors(tx: WriteScope, { parentId }: PlaceRecord): Promise<PlaceRecord[]> {
    const ancestors: PlaceRecord[] = [];
    while (parentId !== null && ancestors.length < LIMITS.placeDepth) {
      const { id } = await this.references.find(tx, 'place', parentId);
      const parent = await this.places.findRecord(tx, id);
      if (parent) ancestors.push(parent);
      parentId = parent?.parentId ?? null;
    }
    return ancestors;
  }

  /** Checks a place's parent, which need not be stored yet. */
  async check(tx: WriteScope, place: PlaceRecord): Promise<Violation | undefined> {
    const ancestorIds = (await this.findAncestors(tx, place)).map(({ id }) => id);
    return checkParent(place.id, ancestorIds, await this.places.countLevels(tx, place.id));
  }
}
