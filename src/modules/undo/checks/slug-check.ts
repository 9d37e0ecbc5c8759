import { Injectable } from '@nestjs/common';
import { differenceBy, partition } from 'es-toolkit';
import { listReferrers } from '../../../core/records/referrers.repository.js';
import { slugsFor, type SluggedRecord } from '../../../core/slugs/slugs-by-audience.js';
import { SlugsRepository, type HeldSlug } from '../../../core/slugs/slugs.repository.js';
import { groupToMap } from '../../../domain/objects.js';
import { VISIBILITIES } from '../../../domain/visibility.js';
import { RECORD_KINDS, SLUGGED_NAMES } from '../../record-kinds.js';
import { Obstacle, type Undo, type UndoCheck } from '../obstacle.js';
import { changesTo, toMapKey, type State, type StateKey } from '../state.js';
import { LaterEdits } from './later-edits.js';

const SLUGGED_KINDS = RECORD_KINDS.filter(({ name }) => SLUGGED_NAMES.includes(name));
const CHRONICLES_OF = [{ from: 'chronicle', to: 'character', column: 'subject_id' }] as const;

/** Refuses an undo after which a slug would name two records, or a record would lack a slug. */
@Injectable()
export class SlugCheck implements UndoCheck {
  constructor(
    private readonly slugs: SlugsRepository,
    private readonly edits: LaterEdits,
  ) {}

  /** A chronicle has slugs only for those who saw its subject when it was written. */
  async before(undo: Undo): Promise<void> {
    const ids = changesTo('character', undo.changes)
      .filter(({ now, target }) => now && target && now.visibility !== target.visibility)
      .map(({ id }) => id);
    const chronicles = await listReferrers(undo.tx, CHRONICLES_OF, ids);
    const others = differenceBy(chronicles, undo.changes, toMapKey);
    for (const key of await this.edits.list(undo, others)) {
      if (key.before) continue;
      const what = ['began', key, 'about someone whom this undo would hide or reveal'];
      throw Obstacle.at(key, what, (before) => before === null);
    }
  }

  async after(undo: Undo): Promise<void> {
    for (const kind of SLUGGED_KINDS) {
      const saved = changesTo(kind.name, undo.changes).filter(({ target }) => target !== null);
      const slugs = saved.flatMap(({ target }) => listSlugs(target));
      if (slugs.length === 0) continue;
      const held = groupToMap(await this.slugs.findHeld(undo.tx, kind, slugs), ({ slug }) => slug);
      const ids = new Set(saved.map(({ id }) => id));
      for (const holders of held.values()) {
        const [own, others] = partition(holders, ({ id }) => ids.has(id));
        const rivals = others.filter((other) => own.some((one) => shareAudience(one, other)));
        for (const { id, slug } of rivals)
          await this.assertNotLater(undo, { subject: kind.name, id }, slug);
      }
    }
  }

  /** Release 0.1.0 let chronicles share a slug, so only a later claim to one is in the way. */
  private async assertNotLater(undo: Undo, rival: StateKey, slug: string): Promise<void> {
    if ((await this.edits.list(undo, [rival])).length === 0) return;
    const holds = (state: State | null): boolean => listSlugs(state).includes(slug);
    const what = [`gave the slug "${slug}" to`, rival];
    throw Obstacle.at(rival, what, (before, after) => !holds(before) && holds(after));
  }
}

function listSlugs(state: State | null): string[] {
  const record = state as SluggedRecord | null;
  return record ? VISIBILITIES.flatMap((audience) => slugsFor(audience, record)) : [];
}

function shareAudience(one: HeldSlug, other: HeldSlug): boolean {
  return VISIBILITIES.some((audience) => one[audience] && other[audience]);
}
