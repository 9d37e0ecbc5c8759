import { Injectable } from '@nestjs/common';
import { PlaceTree } from '../../places/place-tree.js';
import type { PlaceRecord } from '../../places/place.record.js';
import { LaterRevisionsRepository } from '../later-revisions.repository.js';
import { Obstacle, type Undo, type UndoCheck } from '../obstacle.js';
import { changesTo } from '../state.js';

/** Refuses an undo after which a place would lie within itself, or within too many others. */
@Injectable()
export class PlaceCheck implements UndoCheck {
  constructor(
    private readonly tree: PlaceTree,
    private readonly revisions: LaterRevisionsRepository,
  ) {}

  async after({ tx, later, changes }: Undo): Promise<void> {
    const moved = changesTo('place', changes).filter(
      ({ now, target }) => target?.parentId && target.parentId !== now?.parentId,
    );
    if (moved.length === 0 || !(await this.revisions.findLastWriting(tx, later, 'place'))) return;
    for (const change of moved) {
      const place = change.target as PlaceRecord;
      if (!(await this.tree.check(tx, place))) continue;
      const around = [place, ...(await this.tree.findAncestors(tx, place))];
      throw new Obstacle(['moved places so that', change, 'cannot lie where it did'], {
        subject: 'place',
        ids: around.map(({ id }) => id),
        isCause: (before, after) => before?.parentId !== after?.parentId,
      });
    }
  }
}
