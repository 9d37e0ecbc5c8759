import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit';
import type { WriteScope } from '../../core/auth/scope.js';
import { TimelineRepository } from '../../core/timeline/timeline.repository.js';
import { findCharacterSecrecy } from '../../core/visibility/character-secrecy.repository.js';
import { sameJson } from '../../domain/json/clone-json.js';
import { patched } from '../../domain/patch.js';
import type { PeopleFields } from '../../domain/rules/facts.js';
import { withoutPlacement, type Deed } from '../../domain/timeline/deed.js';
import {
  PUBLIC,
  restrictDeed,
  restrictTo,
  type Secrecy,
  secrecyOf,
  secrecyOfNature,
  secrecyOfVictor,
  seenByAll,
} from '../../domain/visibility.js';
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
    private readonly timeline: TimelineRepository,
  ) {
    super();
  }

  async beforeRetract(tx: WriteScope, deed: Deed): Promise<void> {
    if (deed.facts.kind !== 'beheading') return;
    for (const duel of await this.repository.findByBeheading(tx, deed.id)) {
      const limit = await findSecrecyFromBeheading(tx, duel, deed);
      await saveSecrecy(tx, duel, restrictTo(duel, limit));
    }
  }

  async beforeDelete(tx: WriteScope, duel: DuelRecord): Promise<void> {
    if (duel.adjustmentIds.length === 0) return;
    const deeds = await this.findDeeds(tx, duel);
    const beheading = deeds.find(({ id }) => id === duel.beheadingId);
    const fighters = await findCharacterSecrecy(tx, duel.fighterIds);
    const limit = seenByAll(
      duel,
      ...[...fighters.values()].map(secrecyOfNature),
      ...(await this.findFirstDeathsAfter(tx, duel)),
      beheading ? await findSecrecyFromBeheading(tx, duel, beheading) : PUBLIC,
    );
    const adjustments = deeds.filter((deed) => deed !== beheading);
    await this.amend(tx, adjustments, (deed) => restrictDeed(deed, limit));
  }

  /** The duel's deeds follow it, but one that was given its own secrecy is never made more open. */
  async update(tx: WriteScope, duel: DuelRecord, stated: Partial<Secrecy>): Promise<void> {
    if (!stated.visibility && !stated.knownTo) return;
    const secrecy = patched(secrecyOf(duel), stated);
    const follow = (deed: Deed): Secrecy =>
      sameJson(secrecyOf(deed), secrecyOf(duel)) ? secrecy : restrictDeed(deed, secrecy);
    await this.amend(tx, await this.findDeeds(tx, duel), follow);
    await saveSecrecy(tx, duel, secrecy);
  }

  /** The First Deaths of the fighters who entered the duel as pre-immortals. */
  private async findFirstDeathsAfter(tx: WriteScope, duel: DuelRecord): Promise<Deed[]> {
    const deeds: (Deed | undefined)[] = [];
    for (const id of duel.fighterIds.filter((_, index) => duel.fighters[index]?.mortal))
      deeds.push(await this.timeline.findFirstDeath(tx, id));
    return compact(deeds);
  }

  private findDeeds(tx: WriteScope, duel: DuelRecord): Promise<VisibleDeed[]> {
    return this.deeds.findByIds(tx, duel.adjustmentIds.concat(duel.beheadingId ?? []));
  }

  private async amend(
    tx: WriteScope,
    deeds: readonly VisibleDeed[],
    change: (deed: Deed) => Secrecy,
  ): Promise<void> {
    const written = deeds.flatMap((original) => {
      const deed = { ...withoutPlacement(original), ...change(original) };
      return sameJson(secrecyOf(deed), secrecyOf(original)) ? [] : { deed, original };
    });
    // No fact changes, so a breach that stands is allowed to stand.
    await this.writer.apply(tx, { written, retracted: [] }, true);
  }
}

/** Leaves out the duel's fighters, who hide it with or without the beheading. */
async function findSecrecyFromBeheading(
  tx: WriteScope,
  { fighterIds }: DuelRecord,
  deed: Deed,
): Promise<Secrecy> {
  const { victim, victor }: PeopleFields = deed.facts;
  const outsiders = [victim, victor].filter((id) => id && !fighterIds.includes(id));
  const people = outsiders.length > 0 ? await findCharacterSecrecy(tx, outsiders) : [];
  return seenByAll(deed, secrecyOfVictor(deed), ...[...people].map(([, person]) => person));
}

async function saveSecrecy(tx: WriteScope, duel: DuelRecord, secrecy: Secrecy): Promise<void> {
  if (sameJson(secrecyOf(secrecy), secrecyOf(duel))) return;
  const data = { id: duel.id, fighterIds: duel.fighterIds, ...secrecyOf(secrecy) };
  await tx.append([{ type: 'duel.updated', data } satisfies DuelEvent]);
}
