import { Injectable } from '@nestjs/common';
import { difference, groupBy, isEqual, isSubset, union, uniq, without } from 'es-toolkit';
import type { WriteScope } from '../../core/auth/scope.js';
import type { RevisionEntity } from '../../core/event-store/revisions/revision.entity.js';
import { nextEntry } from '../../core/event-store/write.js';
import {
  RecordDependent,
  type RecordDeletion,
  type CharacterMerge,
} from '../../core/records/record-dependents.js';
import { KeyChangesRepository, type KeyChange } from './key-changes.repository.js';
import type { KeyEntity } from './key.entity.js';

type Key = Pick<KeyEntity, 'id' | 'characters'>;

/** Updates players' keys and invites when one of their characters is deleted or merged, and when that is undone. */
@Injectable()
export class KeyCharactersUpdater extends RecordDependent {
  constructor(private readonly repository: KeyChangesRepository) {
    super();
  }

  async beforeDelete(tx: WriteScope, { id }: RecordDeletion): Promise<void> {
    const keys = await this.repository.findKeys(tx, [id]);
    await this.update(tx, keys, ({ characters }) => without(characters, id));
  }

  async beforeMerge(tx: WriteScope, { from, into }: CharacterMerge): Promise<void> {
    const keys = await this.repository.findKeys(tx, [from]);
    const redirect = (id: string): string => (id === from ? into : id);
    await this.update(tx, keys, ({ characters }) => uniq(characters.map(redirect)));
  }

  /** Takes back what a revision did to keys. `removedIds` are the characters that the undo removes. */
  async undo(tx: WriteScope, revision: RevisionEntity, removedIds: string[]): Promise<void> {
    const changes = groupBy(await this.repository.list(tx, revision), ({ keyId }) => keyId);
    const keys = await this.repository.findKeys(tx, removedIds, Object.keys(changes));
    await this.update(tx, keys, ({ id, characters }) =>
      difference((changes[id] ?? []).reduce(revertChange, characters), removedIds),
    );
  }

  private async update(
    tx: WriteScope,
    keys: readonly Key[],
    toCharacters: (key: Key) => readonly string[],
  ): Promise<void> {
    const changes = keys
      .map((key) => ({ keyId: key.id, before: key.characters, after: toCharacters(key) }))
      .filter(({ before, after }) => !isEqual(before, after));
    if (changes.length > 0) await this.repository.apply(tx, nextEntry(tx), changes);
  }
}

/** A key from which the Storyteller has since taken what the change gave it stays as it is. */
function revertChange(now: readonly string[], { before, after }: KeyChange): readonly string[] {
  if (!isSubset(now, difference(after, before))) return now;
  const takenSince = difference(after, now);
  return union(difference(before, takenSince), difference(now, after));
}
