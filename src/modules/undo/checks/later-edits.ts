import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import type { Undo } from '../obstacle.js';
import { PastStatesRepository } from '../past-states.repository.js';
import { toMapKey, type State, type StateKey } from '../state.js';

/** What the later revisions, taken together, did to a subject that still exists. */
export interface LaterEdit extends StateKey {
  readonly before: State | null;
  readonly after: State;
}

@Injectable()
export class LaterEdits {
  constructor(private readonly states: PastStatesRepository) {}

  /** Leaves out the subjects that are as the revision left them, and those that are gone. */
  async list({ tx, later }: Undo, keys: readonly StateKey[]): Promise<LaterEdit[]> {
    const { lastSequence } = later.revision;
    const unique = uniqBy(keys, toMapKey);
    const current = await this.states.findAt(tx, unique, later.lastSequence);
    const written = unique.filter(
      (key) => (current.get(toMapKey(key))?.sequence ?? 0) > lastSequence,
    );
    const earlier = await this.states.findAt(tx, written, lastSequence);
    return written.flatMap((key) => {
      const before = earlier.get(toMapKey(key))?.state ?? null;
      const after = current.get(toMapKey(key))?.state;
      return after && !isDeepStrictEqual(before, after) ? { ...key, before, after } : [];
    });
  }
}
