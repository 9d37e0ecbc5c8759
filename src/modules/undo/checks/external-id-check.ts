import { Injectable } from '@nestjs/common';
import { difference } from 'es-toolkit';
import { listHolders } from '../../../core/external-ids/external-names.repository.js';
import { RECORD_NAMES } from '../../../core/records/record-tables.js';
import { externalNamesOf, type WithExternalIds } from '../../../domain/text/external-names.js';
import { Obstacle, type Undo, type UndoCheck } from '../obstacle.js';
import { PastStatesRepository } from '../past-states.repository.js';
import { changesTo, toMapKey, type State } from '../state.js';

/** Refuses an undo that would give back an external id which another record has got since. */
@Injectable()
export class ExternalIdCheck implements UndoCheck {
  constructor(private readonly states: PastStatesRepository) {}

  async after({ tx, later, changes }: Undo): Promise<void> {
    for (const subject of RECORD_NAMES) {
      const own = changesTo(subject, changes);
      const regained = own.flatMap(({ now, target }) => difference(namesOf(target), namesOf(now)));
      const ownIds = new Set(own.map(({ id }) => id));
      for (const { id, name } of await listHolders(tx, subject, regained)) {
        if (ownIds.has(id)) continue;
        const key = { subject, id };
        const versions = await this.states.findAt(tx, [key], later.revision.lastSequence);
        const holds = (state: State | null): boolean => namesOf(state).includes(name);
        // Records may share an external id, so only one that did not then is in the way.
        if (holds(versions.get(toMapKey(key))?.state ?? null)) continue;
        const what = [`gave the name "${name}" to`, key];
        throw Obstacle.at(key, what, (before, after) => !holds(before) && holds(after));
      }
    }
  }
}

function namesOf(state: State | null): string[] {
  return state ? externalNamesOf(state as unknown as WithExternalIds) : [];
}
