import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../core/auth/scope.js';
import { findCharacterSecrecy } from '../../core/visibility/character-secrecy.repository.js';
import type { PeopleFields } from '../../domain/rules/facts.js';
import { withoutPlacement, type Deed } from '../../domain/timeline/deed.js';
import { mostSecret, visibilityOfNature, type Visibility } from '../../domain/visibility.js';
import { DeedWriter } from '../deeds/deed-writer.js';
import { DeedsRepository } from '../deeds/deeds.repository.js';
import { RetractionObserver } from '../deeds/retraction-observer.js';
import type { VisibleDeed } from '../deeds/visible-deed.js';
import type { DuelRecord } from './duel.entity.js';
import type { DuelEvent } from './duel.events.js';
import { DuelsRepository } from './duels.repository.js';

/**
 * On reading, a duel is hidden along with its fighters and its beheading, and its adjustments along
 * with the duel. Before one of those links goes, this stores the secrecy that the link gave.
 */
@Injectable()
export class DuelSecrecy extends RetractionObserver {
  constructor(
    private readonly repository: DuelsRepository,
    private readonly deeds: DeedsRepository,
    private readonly writer: DeedWriter,
  ) {
    super();
  }

  async beforeRetract(tx: WriteScope, deed: Deed): Promise<void> {
    if (deed.facts.kind !== 'beheading') return;
    for (const duel of await this.repository.findByBeheading(tx, deed.id)) {
      const level = await findSecrecyFromBeheading(tx, duel, deed);
      await saveVisibility(tx, duel, mostSecret(duel.visibility, level));
    }
  }

  async beforeDelete(tx: WriteScope, duel: DuelRecord): Promise<void> {
    if (duel.adjustmentIds.length === 0) return;
    const deeds = await this.findDeeds(tx, duel);
    const beheading = deeds.find(({ id }) => id === duel.beheadingId);
    const fighters = await findCharacterSecrecy(tx, duel.fighterIds);
    const level = mostSecret(
      duel.visibility,
      ...[...fighters.values()].map(visibilityOfNature),
      beheading ? await findSecrecyFromBeheading(tx, duel, beheading) : 'public',
    );
    const adjustments = deeds.filter((deed) => deed !== beheading);
    await this.amend(tx, adjustments, (own) => mostSecret(own, level));
  }

  /** The duel's deeds follow it, but one that was given its own visibility is never made more open. */
  async setVisibility(tx: WriteScope, duel: DuelRecord, level: Visibility): Promise<void> {
    const follow = (own: Visibility): Visibility =>
      own === duel.visibility ? level : mostSecret(own, level);
    await this.amend(tx, await this.findDeeds(tx, duel), follow);
    await saveVisibility(tx, duel, level);
  }

  private findDeeds(tx: WriteScope, duel: DuelRecord): Promise<VisibleDeed[]> {
    return this.deeds.findByIds(tx, duel.adjustmentIds.concat(duel.beheadingId ?? []));
  }

  private async amend(
    tx: WriteScope,
    deeds: readonly VisibleDeed[],
    change: (own: Visibility) => Visibility,
  ): Promise<void> {
    const written = deeds.flatMap((original) => {
      const deed = { ...withoutPlacement(original), visibility: change(original.visibility) };
      return deed.visibility === original.visibility ? [] : { deed, original };
    });
    // No fact changes, so a breach that stands is allowed to stand.
    await this.writer.apply(tx, { written, retracted: [] }, true);
  }
}

/** Leaves out the duel's fighters, who hide it with or without the beheading. */
async function findSecrecyFromBeheading(
  tx: WriteScope,
  { fighterIds }: DuelRecord,
  { facts, visibility, victorVisibility }: Deed,
): Promise<Visibility> {
  const { victim, victor }: PeopleFields = facts;
  const outsiders = [victim, victor].filter((id) => id && !fighterIds.includes(id));
  const people = outsiders.length > 0 ? await findCharacterSecrecy(tx, outsiders) : [];
  const levels = [...people].map(([, person]) => person.visibility);
  return mostSecret(visibility, victorVisibility, ...levels);
}

async function saveVisibility(
  tx: WriteScope,
  { id, fighterIds, visibility: before }: DuelRecord,
  visibility: Visibility,
): Promise<void> {
  if (visibility === before) return;
  const data = { id, fighterIds, visibility };
  await tx.append([{ type: 'duel.updated', data } satisfies DuelEvent]);
}
