import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Scope } from '../../core/auth/scope.js';
import type { LaterLog } from './later-revisions.repository.js';
import { Obstacle } from './obstacle.js';
import { PastStatesRepository } from './past-states.repository.js';
import { interferes, revertState } from './revert-state.js';
import { toMapKey, type Change, type StateKey } from './state.js';

/** Works out from the log what each subject of a revision is to be once the revision is undone. */
@Injectable()
export class UndoPlanner {
  constructor(private readonly states: PastStatesRepository) {}

  async plan(scope: Scope, later: LaterLog): Promise<Change[]> {
    const { revision } = later;
    const mark = await this.markUndone(scope, later);
    const keys = await this.states.listWritten(scope, revision);
    const earlier = await this.states.findAt(scope, keys, revision.firstSequence - 1);
    const current = await this.states.findAt(scope, keys, later.lastSequence);
    const rewritten = keys.filter(
      (key) => (current.get(toMapKey(key))?.sequence ?? 0) > revision.lastSequence,
    );
    const written = await this.states.findAt(scope, rewritten, revision.lastSequence);

    const changes = keys.flatMap((key): Change[] => {
      const { subject } = key;
      const mapKey = toMapKey(key);
      const now = current.get(mapKey)?.state ?? null;
      const before = earlier.get(mapKey)?.state ?? null;
      const after = written.has(mapKey) ? (written.get(mapKey)?.state ?? null) : now;
      const edit = [before, after] as const;
      if (interferes(subject, edit, [after, now])) {
        const verb = now ? (after ? 'changed' : 'brought back') : 'removed';
        throw Obstacle.at(key, [verb, key], (...laterEdit) => interferes(subject, edit, laterEdit));
      }
      const target = revertState(edit, now);
      // A deed that was written as it stood may still have got another verdict.
      const isUnchanged = subject === 'deed' ? !now && !target : isDeepStrictEqual(now, target);
      return isUnchanged ? [] : [{ ...key, now, target }];
    });
    return [...changes, mark];
  }

  private async markUndone(scope: Scope, { revision, lastSequence }: LaterLog): Promise<Change> {
    const { id, firstSequence } = revision;
    const key: StateKey = { subject: 'revision', id };
    const marks = await this.states.findAt(scope, [key], lastSequence);
    if (marks.get(toMapKey(key))?.state) throw Obstacle.at(key, ['has undone this one already']);
    return {
      ...key,
      now: null,
      target: { id, firstSequence, lastSequence: revision.lastSequence },
    };
  }
}
