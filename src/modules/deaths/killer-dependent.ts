import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { WriteScope } from '../../core/auth/scope.js';
import {
  RecordDependent,
  type CharacterMerge,
  type RecordDeletion,
} from '../../core/records/record-dependents.js';
import { TimelineRepository } from '../../core/timeline/timeline.repository.js';
import { charactersIn, withoutPlacement } from '../../domain/timeline/deed.js';
import { PUBLIC, restrictDeed } from '../../domain/visibility.js';
import { DeedWriter } from '../deeds/deed-writer.js';

/** Follows a death's killer, who has no part in it and so is not found along their own timeline. */
@Injectable()
export class KillerDependent extends RecordDependent {
  constructor(
    private readonly timeline: TimelineRepository,
    private readonly deeds: DeedWriter,
  ) {
    super();
  }

  async beforeDelete(tx: WriteScope, { noun, id, name }: RecordDeletion): Promise<void> {
    if (noun !== 'character') return;
    await this.deeds.assertUnused(tx, name, await this.timeline.findByKiller(tx, id));
  }

  /** The death of `from` has become that of `into` by now. */
  async beforeMerge(tx: WriteScope, { from, into, secrecy }: CharacterMerge): Promise<void> {
    const moved = await this.timeline.findByKiller(tx, from);
    const ofBoth = [...moved, ...(await this.timeline.findByKiller(tx, into))];
    const impossible = ofBoth.filter((deed) => charactersIn(deed).includes(into));
    if (impossible.length > 0) {
      const conflicts = await this.deeds.toConflicts(tx, impossible);
      const detail = 'One killed the other, so they cannot be one character.';
      throw new Problem('merge-conflict', detail, { conflicts });
    }
    const written = moved.map((original) => ({
      deed: {
        ...withoutPlacement(original),
        ...restrictDeed(original, PUBLIC, secrecy),
        facts: { ...original.facts, killer: into },
      },
      original,
    }));
    await this.deeds.apply(tx, { written, retracted: [] }, false);
  }
}
