import { Injectable } from '@nestjs/common';
import { once, partition, uniq } from 'es-toolkit';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope, WriteScope } from '../../core/auth/scope.js';
import { toTimelineEvents } from '../../core/timeline/events/to-timeline-events.js';
import { createSheet } from '../../domain/rules/sheets/creation.js';
import { settingsOf, type CampaignEvent } from '../../modules/campaigns/campaign.events.js';
import { ImagesRepository } from '../../modules/portraits/images.repository.js';
import type { ImageEvent } from '../../modules/portraits/portrait.schemas.js';
import { RECORD_KINDS } from '../../modules/record-kinds.js';
import type { RewrittenStory } from './story-rewriter.js';
import { toDuelEvents } from './story/duels.js';

/** Writes a story to an empty log. */
@Injectable()
export class StoryWriter {
  constructor(private readonly images: ImagesRepository) {}

  /** `source` is the campaign whose log has the story's images. */
  async write(tx: WriteScope, rewritten: RewrittenStory, source: Scope['campaign']): Promise<void> {
    const { story, rules, timeline } = rewritten;
    const { ruleset, options } = rules;
    const data = settingsOf(tx.campaign);
    await tx.append([{ type: 'campaign.created', data } satisfies CampaignEvent]);

    const imageIds = story.records.character.flatMap(({ portrait }) =>
      portrait ? [portrait.imageId, portrait.thumbnailId] : [],
    );
    // An image can be large, so only one is in memory at a time.
    for (const id of uniq(imageIds)) {
      const image = await this.images.find({ ...tx, campaign: source }, id);
      if (!image) throw Problem.notFound('campaign', source.slug);
      await tx.append([{ type: 'image.stored', data: image } satisfies ImageEvent]);
    }

    const created = RECORD_KINDS.flatMap(({ name, saveEvents: [type = ''] }) =>
      story.records[name].map((record) => ({ type, data: record })),
    );
    await tx.append(created.sort((a, b) => a.data.entry - b.data.entry));
    await tx.append(toTimelineEvents(ruleset, timeline.edit, timeline.result));

    const standIn = once(() => createSheet(ruleset, {}, { age: null, options, game: 1 }));
    // The ended duels come first, since a character can be in only one open duel.
    const duels = partition(story.duels, ({ outcome }) => outcome !== null).flat();
    await tx.append(duels.flatMap((duel) => [...toDuelEvents(duel, standIn)]));
  }
}
