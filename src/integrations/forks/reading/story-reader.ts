import { Injectable } from '@nestjs/common';
import { chunk, omit } from 'es-toolkit';
import type { Scope } from '../../../core/auth/scope.js';
import { textsIn } from '../../../core/prose/prose-kind.js';
import { ProseReader } from '../../../core/prose/prose-reader.js';
import { ReferenceResolver } from '../../../core/references/reference-resolver.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { VisibleOrderLoader } from '../../../core/visibility/order/visible-order-loader.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { groupToMap } from '../../../domain/objects.js';
import { charactersIn, withoutPlacement } from '../../../domain/timeline/deed.js';
import { settingsOf } from '../../../modules/campaigns/campaign.events.js';
import { DeedsRepository } from '../../../modules/deeds/deeds.repository.js';
import { DeedMasker } from '../../../modules/deeds/secrets/deed-masker.js';
import { statusOf } from '../../../modules/duels/duel-status.js';
import { DuelsRepository } from '../../../modules/duels/duels.repository.js';
import { DuelsService } from '../../../modules/duels/duels.service.js';
import { toIds } from '../../../modules/duels/fighters.js';
import { RECORD_KINDS } from '../../../modules/record-kinds.js';
import type { Losses } from '../story/losses.js';
import type { Story, StoryDeed, StoryDuel, StoryRecords } from '../story/story.js';
import { maskCharacters } from './mask-characters.js';
import { maskDeed } from './mask-deed.js';
import { maskDuel } from './mask-duel.js';
import { maskRecords } from './mask-records.js';
import { Mask } from './mask.js';
import { StoryRepository } from './story.repository.js';

/** How many deeds or duels are read at once, so that few verdicts and replies are in memory. */
const BATCH_SIZE = 1000;

/**
 * Reads a campaign's story as the scope's viewer knows it, with the lives, deeds and duels of the
 * scope's date. The scope's `db` must not change meanwhile.
 */
@Injectable()
export class StoryReader {
  constructor(
    private readonly repository: StoryRepository,
    private readonly orders: VisibleOrderLoader,
    private readonly references: ReferenceResolver,
    private readonly prose: ProseReader,
    private readonly rulesets: RulesetRegistry,
    private readonly deeds: DeedsRepository,
    private readonly deedMasker: DeedMasker,
    private readonly duels: DuelsRepository,
    private readonly duelReplies: DuelsService,
  ) {}

  async read(unordered: Scope, losses: Losses): Promise<Story> {
    const scope = await this.orders.withOrder(unordered);
    const story: Story = {
      settings: settingsOf(scope.campaign),
      records: await this.repository.listRecords(scope),
      lives: await this.repository.listLives(scope),
      deeds: [],
      duels: await this.readDuels(scope),
      keepsFates: true,
    };
    const deeds = await this.readDeeds(scope);
    return scope.viewer.seesAllRows
      ? { ...story, deeds }
      : this.mask(scope, { ...story, deeds }, losses);
  }

  /** Masks all but the deeds, which are masked as they are read. */
  private async mask(scope: Scope, story: Story, losses: Losses): Promise<Story> {
    const { records, settings } = story;
    const texts = RECORD_KINDS.flatMap((kind) =>
      records[kind.name].flatMap((record) => textsIn(kind, record).map(([, text]) => text)),
    );
    const mask = await this.createMask(scope, toIds(records.character), placeIdsIn(records), texts);
    const { characters, lives } = maskCharacters(story, mask, this.rulesets.find(settings.ruleset));
    const duels: StoryDuel[] = [];
    for (const batch of chunk(story.duels, BATCH_SIZE)) {
      const replies = await this.duelReplies.findByIds(scope, toIds(batch));
      const byId = new Map(replies.map((reply) => [reply.id, reply]));
      for (const duel of batch) {
        const reply = byId.get(duel.id);
        if (reply) duels.push(maskDuel(duel, reply, mask));
        if (statusOf(duel) === 'open')
          losses.addDuel(duel, 'It is abandoned, since it cannot go on without its secrets.');
      }
    }
    return {
      ...story,
      settings: { ...settings, secretFields: [] },
      records: maskRecords(story, characters, mask),
      lives,
      duels,
    };
  }

  private async readDeeds(scope: OrderedScope): Promise<StoryDeed[]> {
    const deeds: StoryDeed[] = [];
    for (const ids of chunk(await this.repository.listDeedIds(scope), BATCH_SIZE)) {
      const stored = await this.deeds.findByIds(scope, ids);
      if (scope.viewer.seesAllRows) {
        deeds.push(
          ...stored.map((deed) => ({ ...withoutPlacement(deed), position: deed.position })),
        );
        continue;
      }
      const seen = await this.deedMasker.mask(scope, stored);
      const mask = await this.createMask(
        scope,
        seen.flatMap((deed) => [...charactersIn(deed), ...deed.knownTo]),
        seen.map(({ place }) => place),
        seen.flatMap(({ notes }) => notes ?? []),
      );
      deeds.push(...seen.map((deed) => maskDeed(deed, mask)));
    }
    return deeds;
  }

  private async readDuels(scope: Scope): Promise<StoryDuel[]> {
    const all = await this.repository.listDuels(scope);
    const retracted = new Set(toIds(all.filter(({ isRetracted }) => isRetracted)));
    const duels = await this.duels.findByIds(scope, toIds(all));
    const exchanges = groupToMap(await this.duels.findExchanges(scope, duels), (one) => one.duelId);
    return duels.map((duel) => ({
      ...duel,
      beheadingId: retracted.has(duel.id) ? null : duel.beheadingId,
      exchanges: (exchanges.get(duel.id) ?? []).map((one) => omit(one, ['campaignId', 'duelId'])),
      hasSheets: true,
    }));
  }

  private async createMask(
    scope: Scope,
    characterIds: readonly string[],
    placeIds: readonly (string | null)[],
    texts: readonly string[],
  ): Promise<Mask> {
    const people = await this.references.lookUp(scope, 'character', characterIds);
    const places = await this.references.lookUp(scope, 'place', placeIds);
    return new Mask(scope, people, places, await this.prose.prepare(scope, texts));
  }
}

function placeIdsIn(records: StoryRecords): (string | null)[] {
  const located = [...records.entry, ...records.report, ...records['story-event']];
  return [
    ...records.place.map(({ parentId }) => parentId),
    ...located.map(({ placeId }) => placeId),
  ];
}
