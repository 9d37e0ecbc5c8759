import { Injectable } from '@nestjs/common';
import { without } from 'es-toolkit';
import type { WriteScope } from '../../../core/auth/scope.js';
import { assertUnused } from '../../../core/records/in-use.js';
import {
  RecordDependent,
  type CharacterMerge,
  type RecordDeletion,
} from '../../../core/records/record-dependents.js';
import { restrictTo } from '../../../domain/visibility.js';
import { KeysRepository } from '../../keys/keys.repository.js';
import { DependentEntriesRepository } from '../entries/dependent-entries.repository.js';
import type { EntryEvent, EntryRecord } from '../entries/entry.record.js';

/** Keeps a diary from being lost with its character, or from reaching another player in a merge. */
@Injectable()
export class DiaryDependent extends RecordDependent {
  constructor(
    private readonly entries: DependentEntriesRepository,
    private readonly keys: KeysRepository,
  ) {
    super();
  }

  async beforeDelete(tx: WriteScope, { noun, id, name }: RecordDeletion): Promise<void> {
    if (noun === 'character') assertUnused(name, 'entry', await this.entries.findByDiarist(tx, id));
  }

  /** The players of both characters will play the one who stays, and so see all that either knew. */
  override async prepareMerge(tx: WriteScope, { from, into }: CharacterMerge): Promise<string[]> {
    const closed = [
      ...(await this.withhold(tx, from, into)),
      ...(await this.withhold(tx, into, from)),
    ];
    if (closed.length === 0) return [];
    await tx.append(closed.map(toUpdate));
    const count = closed.length === 1 ? '1 diary entry' : `${closed.length} diary entries`;
    return [
      `Another player would have read ${count}, so the character was taken out of the knownTo there. Set it again to share them.`,
    ];
  }

  async beforeMerge(tx: WriteScope, { from, into, secrecy }: CharacterMerge): Promise<void> {
    const diary = await this.entries.findByDiarist(tx, from);
    await tx.append(
      diary.map((entry) => toUpdate({ ...restrictTo(entry, secrecy), diaristId: into })),
    );
  }

  /** The diarist's entries, closed to their own players, if a key plays `other` and not the diarist. */
  private async withhold(tx: WriteScope, diarist: string, other: string): Promise<EntryRecord[]> {
    if (!(await this.keys.anyPlaysWithout(tx, other, diarist))) return [];
    return (await this.entries.findByDiarist(tx, diarist))
      .filter(
        ({ visibility, knownTo }) =>
          visibility !== 'public' && knownTo.includes(diarist) && !knownTo.includes(other),
      )
      .map((entry) => ({ ...entry, knownTo: without(entry.knownTo, diarist) }));
  }
}

function toUpdate(data: EntryRecord): EntryEvent {
  return { type: 'entry.updated', data };
}
