import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../core/auth/scope.js';
import type { NewEvent } from '../../core/event-store/event.js';
import { CampaignSlugs } from '../campaigns/campaign-slugs.js';
import type { CampaignEvent, CampaignSettings } from '../campaigns/campaign.events.js';
import type { Rejudged } from '../deeds/dto/deed.dto.js';
import { KeyCharactersUpdater } from '../keys/key-characters-updater.js';
import { RECORD_KINDS } from '../record-kinds.js';
import type { Undo } from './obstacle.js';
import { changesTo, type Change } from './state.js';
import { TimelineReverter } from './timeline-reverter.js';

/** Appends an undo's events, in an order in which each names only what exists. */
@Injectable()
export class UndoWriter {
  constructor(
    private readonly campaignSlugs: CampaignSlugs,
    private readonly timeline: TimelineReverter,
    private readonly keys: KeyCharactersUpdater,
  ) {}

  async write({ tx, later, changes }: Undo): Promise<Rejudged[]> {
    const settings = changesTo('campaign', changes)[0]?.target as CampaignSettings | undefined;
    const removedIds = changesTo('character', changes).flatMap((one) => (one.target ? [] : one.id));
    await this.keys.undo(tx, later.revision, removedIds);
    if (settings) await this.saveSettings(tx, settings);
    await tx.append(listSaves(changes));
    // Deeds are judged under the settings that the undo brings back.
    const judging = { ...tx, campaign: { ...tx.campaign, ...settings } };
    const rejudged = await this.timeline.revert({ tx: judging, later, changes });
    await tx.append([...listDuelEvents(changes), ...listDeletions(changes), ...listMarks(changes)]);
    return rejudged;
  }

  private async saveSettings(tx: WriteScope, settings: CampaignSettings): Promise<void> {
    const { db, campaign } = tx;
    const slug =
      settings.slug === campaign.slug
        ? campaign.slug
        : await this.campaignSlugs.regain(db, tx, campaign.id, settings.slug);
    await tx.append([
      { type: 'campaign.updated', data: { ...settings, slug } } satisfies CampaignEvent,
    ]);
  }
}

/** A kind's first two `saveEvents` say that a record was made, and that it was changed. */
function listSaves(changes: readonly Change[]): NewEvent[] {
  return RECORD_KINDS.flatMap(({ name, saveEvents: [created = '', updated = ''] }) =>
    changesTo(name, changes).flatMap(({ now, target }) =>
      target ? { type: now ? updated : created, data: target } : [],
    ),
  );
}

function listDeletions(changes: readonly Change[]): NewEvent[] {
  return RECORD_KINDS.toReversed().flatMap(({ name }) =>
    changesTo(name, changes).flatMap(({ id, target }) =>
      target ? [] : { type: `${name}.deleted`, data: { id } },
    ),
  );
}

function listDuelEvents(changes: readonly Change[]): NewEvent[] {
  return changesTo('duel', changes).map(({ id, target }) =>
    target ? { type: 'duel.restored', data: target } : { type: 'duel.deleted', data: { id } },
  );
}

function listMarks(changes: readonly Change[]): NewEvent[] {
  return changesTo('revision', changes).map(({ now, target }) => ({
    type: target ? 'revision.undone' : 'revision.redone',
    data: { ...now, ...target },
  }));
}
