import { Injectable } from '@nestjs/common';
import { differenceBy, groupBy, uniq } from 'es-toolkit';
import { listReferrers } from '../../../core/records/referrers.repository.js';
import { isSameRelationship, toPairKey } from '../../relationships/relationship-rules.js';
import type { RelationshipRecord } from '../../relationships/relationship.record.js';
import { Obstacle, type Undo, type UndoCheck } from '../obstacle.js';
import { changesTo, toMapKey, type State } from '../state.js';
import { LaterEdits } from './later-edits.js';
import { REFERENCES } from './reference-check.js';

const RELATIONSHIPS_OF = REFERENCES.filter(({ from }) => from === 'relationship');

/** Refuses to bring back a relationship that has been entered again since. */
@Injectable()
export class RelationshipCheck implements UndoCheck {
  constructor(private readonly edits: LaterEdits) {}

  async before(undo: Undo): Promise<void> {
    const saved = changesTo('relationship', undo.changes).flatMap(({ target }) =>
      target ? toRecord(target) : [],
    );
    const byPair = groupBy(saved, toPairKey);
    const repeats = (state: State | null): boolean => {
      const other = state && toRecord(state);
      return !!other && !!byPair[toPairKey(other)]?.some((one) => isSameRelationship(one, other));
    };
    const ids = uniq(saved.map(({ characterId }) => characterId));
    const keys = await listReferrers(undo.tx, RELATIONSHIPS_OF, ids);
    for (const edit of await this.edits.list(undo, differenceBy(keys, undo.changes, toMapKey))) {
      const isCause = (before: State | null, after: State | null): boolean =>
        !repeats(before) && repeats(after);
      if (isCause(edit.before, edit.after))
        throw Obstacle.at(edit, ['entered', edit, 'again'], isCause);
    }
  }
}

function toRecord(state: State): RelationshipRecord {
  return state as unknown as RelationshipRecord;
}
