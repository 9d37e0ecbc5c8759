import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { WriteScope } from '../../core/auth/scope.js';
import {
  RecordDependent,
  type CharacterMerge,
  type RecordDeletion,
} from '../../core/records/record-dependents.js';
import { TimelineRepository } from '../../core/timeline/timeline.repository.js';
import { charactersIn, withoutPlacement, type PlacedDeed } from '../../domain/timeline/deed.js';
import { isWithin } from '../../domain/visibility.js';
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
    await this.refuseAny(
      tx,
      ofBoth.filter((deed) => charactersIn(deed).includes(into)),
      'One killed the other, so they cannot be one character.',
    );
    await this.refuseAny(
      tx,
      moved.filter((deed) => !isWithin(deed, secrecy)),
      'A hidden killer would come to light. Hide the death, take them out of it, or reveal them first.',
    );
    const written = moved.map((original) => ({
      deed: { ...withoutPlacement(original), facts: { ...original.facts, killer: into } },
      original,
    }));
    await this.deeds.apply(tx, { written, retracted: [] }, false);
  }

  private async refuseAny(
    tx: WriteScope,
    deeds: readonly PlacedDeed[],
    reason: string,
  ): Promise<void> {
    if (deeds.length === 0) return;
    const conflicts = await this.deeds.toConflicts(tx, deeds);
    throw new Problem('merge-conflict', reason, { conflicts });
  }
}
