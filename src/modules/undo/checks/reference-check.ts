import { Injectable } from '@nestjs/common';
import { difference, groupBy, uniq, uniqBy } from 'es-toolkit';
import { listReferrers, type Referrer } from '../../../core/records/referrers.repository.js';
import { REFERRERS } from '../../referrers.js';
import { Obstacle, type Undo, type UndoCheck } from '../obstacle.js';
import { PastStatesRepository } from '../past-states.repository.js';
import { listNamedIds } from '../revert-state.js';
import { toMapKey, type Change, type State, type StateKey } from '../state.js';

export const REFERENCES: readonly Referrer[] = [
  ...REFERRERS,
  { from: 'deed', to: 'character', column: 'character_id', via: ['parts', 'deed_id'] },
];

/** Refuses an undo after which something would name a record, deed or duel that does not exist. */
@Injectable()
export class ReferenceCheck implements UndoCheck {
  constructor(private readonly states: PastStatesRepository) {}

  async before(undo: Undo): Promise<void> {
    await this.assertNamedExist(undo);
    await this.assertRemovedAreUnnamed(undo);
  }

  private async assertNamedExist({ tx, later, changes }: Undo): Promise<void> {
    const named = changes.flatMap(({ now, target }) =>
      target ? difference(listNamedIds(target), listNamedIds(now)) : [],
    );
    const planned = changes.map(({ id }) => id);
    const ids = difference(uniq(named), planned);
    const removed = await this.states.findRemovedSince(tx, later.revision, ids);
    if (!removed) return;
    throw Obstacle.at(removed, ['removed', removed], (_before, after) => after === null);
  }

  private async assertRemovedAreUnnamed(undo: Undo): Promise<void> {
    const removed = undo.changes.filter(({ target }) => target === null);
    // A birth has its character's id, and the character has the better name.
    const byId = new Map(removed.toReversed().map((change) => [change.id, change]));
    for (const [key, state] of await this.listLaterReferrers(undo, removed)) {
      const named = listNamedIds(state).find((id) => byId.has(id));
      const change = byId.get(named ?? '');
      if (!change) continue;
      const names = (version: State | null): boolean => listNamedIds(version).includes(change.id);
      const what = ['made', key, 'refer to', change];
      throw Obstacle.at(key, what, (before, after) => !names(before) && names(after));
    }
  }

  /** What may name these and was written after the revision, each as the undo would leave it. */
  private async listLaterReferrers(
    { tx, later, changes }: Undo,
    named: readonly Change[],
  ): Promise<[StateKey, State | null][]> {
    const found: StateKey[][] = [];
    for (const [subject, group] of Object.entries(groupBy(named, (change) => change.subject))) {
      const references = REFERENCES.filter(({ to }) => to === subject);
      const ids = group.map(({ id }) => id);
      found.push(await listReferrers(tx, references, ids));
    }
    const planned = new Map(changes.map((change) => [toMapKey(change), change.target]));
    const keys = uniqBy(found.flat(), toMapKey).filter(
      (key) => planned.get(toMapKey(key)) !== null,
    );
    const versions = await this.states.findAt(tx, keys, later.lastSequence);
    return keys.flatMap((key): [StateKey, State | null][] => {
      const version = versions.get(toMapKey(key));
      if (!version || version.sequence <= later.revision.lastSequence) return [];
      return [[key, planned.get(toMapKey(key)) ?? version.state]];
    });
  }
}
