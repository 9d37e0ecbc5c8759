import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../core/auth/scope.js';
import {
  RecordDependent,
  type RecordDeletion,
  type CharacterMerge,
} from '../../core/records/record-dependents.js';
import { KeysRepository } from './keys.repository.js';

/** Updates players' keys when one of their characters is deleted or merged. */
@Injectable()
export class KeyCharactersUpdater extends RecordDependent {
  constructor(private readonly repository: KeysRepository) {
    super();
  }

  beforeDelete(tx: WriteScope, { id }: RecordDeletion): Promise<void> {
    return this.repository.replaceCharacter(tx, id, null);
  }

  beforeMerge(tx: WriteScope, { from, into }: CharacterMerge): Promise<void> {
    return this.repository.replaceCharacter(tx, from, into);
  }
}
