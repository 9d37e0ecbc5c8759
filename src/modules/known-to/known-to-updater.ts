import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../core/auth/scope.js';
import {
  CharacterRemovalObserver,
  type CharacterMerge,
} from '../../core/records/record-dependents.js';
import { withoutPlacement } from '../../domain/timeline/deed.js';
import { isKnownTo } from '../../domain/visibility.js';
import { DeedWriter } from '../deeds/deed-writer.js';
import type { DuelEvent } from '../duels/duel.events.js';
import { RECORD_KINDS } from '../record-kinds.js';
import { replaceKnower } from './known-to-lists.js';
import { KnownToRepository } from './known-to.repository.js';

/** Updates every `knownTo` when a character in it is deleted or merged. */
@Injectable()
export class KnownToUpdater extends CharacterRemovalObserver {
  constructor(
    private readonly repository: KnownToRepository,
    private readonly deeds: DeedWriter,
  ) {
    super();
  }

  async afterDelete(tx: WriteScope, id: string): Promise<void> {
    await this.replace(tx, id, null);
  }

  /** If the merge is kept from the players of `into`, so is all that `from` knew. */
  async afterMerge(tx: WriteScope, { from, into, secrecy }: CharacterMerge): Promise<string[]> {
    const isPassedOn = isKnownTo(secrecy, into);
    const count = await this.replace(tx, from, isPassedOn ? into : null);
    if (count === 0) return [];
    const outcome = isPassedOn
      ? 'The players of the character who stays now see those secrets.'
      : 'They were hidden or disguised, so the character who stays was not put in their place.';
    const things = count === 1 ? '1 record or deed' : `${count} records or deeds`;
    return [`The merged character was in the knownTo of ${things}. ${outcome}`];
  }

  /** Gives the number of records, deeds and duels that it changed. */
  private async replace(tx: WriteScope, from: string, into: string | null): Promise<number> {
    const duels = await this.repository.findDuels(tx, from);
    const events = [];
    for (const data of duels)
      events.push({
        type: 'duel.updated',
        data: replaceKnower(data, from, into),
      } satisfies DuelEvent);
    for (const kind of RECORD_KINDS) {
      for (const record of await this.repository.findRecords(tx, kind, from))
        events.push({ type: `${kind.name}.updated`, data: replaceKnower(record, from, into) });
    }
    await tx.append(events);

    const written = (await this.repository.findDeeds(tx, from)).map((original) => ({
      deed: replaceKnower(withoutPlacement(original), from, into),
      original,
    }));
    // No fact changes, so a breach that stands is allowed to stand.
    await this.deeds.apply(tx, { written, retracted: [] }, true);
    return events.length + written.length;
  }
}
