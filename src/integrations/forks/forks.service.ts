import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import { CampaignWriteQueue } from '../../core/event-store/campaign-write-queue.js';
import { CampaignCopier } from '../../core/event-store/copying/campaign-copier.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { IdempotencyStore } from '../../core/event-store/idempotency-store.js';
import { RevisionsRepository } from '../../core/event-store/revisions/revisions.repository.js';
import type { WriteOptions } from '../../core/event-store/write.js';
import { settingsOf, type CampaignEvent } from '../../modules/campaigns/campaign.events.js';
import { toCampaignView } from '../../modules/campaigns/campaign.view.js';
import { KeysService } from '../../modules/keys/keys.service.js';
import { ForkAdmission } from './fork-admission.js';
import type { Fork, ForkInput } from './fork.dto.js';
import { isMasked, StoryRewriter, type RewrittenStory } from './story-rewriter.js';
import { StoryWriter } from './story-writer.js';

const FIRST_KEY = { name: 'Storyteller', role: 'storyteller' } as const;

/** What a fork starts from: the source's log up to an event, or else a rewritten story. */
interface ForkPlan {
  readonly id: string;
  readonly input: ForkInput;
  readonly lastSequence: number | undefined;
  readonly rewritten: RewrittenStory | undefined;
}

/** Makes a campaign from another, in one transaction that never locks the source. */
@Injectable()
export class ForksService {
  /** Forks of one campaign wait here, where they hold neither a connection nor a story. */
  private readonly queue = new CampaignWriteQueue();

  constructor(
    private readonly eventStore: EventStore,
    private readonly idempotency: IdempotencyStore,
    private readonly revisions: RevisionsRepository,
    private readonly copier: CampaignCopier,
    private readonly rewriter: StoryRewriter,
    private readonly writer: StoryWriter,
    private readonly admission: ForkAdmission,
    private readonly keys: KeysService,
  ) {}

  fork(scope: Scope, input: ForkInput): Promise<Fork> {
    return this.queue.run(scope.campaign.id, async () => {
      const lastSequence = await this.findLastSequence(scope, input);
      const rewritten = await this.rewriter.rewrite(scope, input, lastSequence);
      return this.store(scope, { id: randomUUID(), input, lastSequence, rewritten });
    });
  }

  private async findLastSequence(
    { db, campaign }: Scope,
    { revision: id }: ForkInput,
  ): Promise<number | undefined> {
    if (id === undefined) return undefined;
    const revision = await this.revisions.find(db, campaign.id, id);
    if (revision) return revision.lastSequence;
    const detail = `There is no revision with the id "${id}".`;
    throw Problem.ofField('unknown-reference', '/revision', detail);
  }

  private async store(source: Scope, plan: ForkPlan): Promise<Fork> {
    const write = toWriteOptions(source, plan.input);
    const campaign = { ...source.campaign, id: plan.id };
    const transaction = await this.eventStore.begin({ ...source, write, campaign });
    const tx = { ...source, db: transaction.db };
    let reply: Fork;
    try {
      await this.admission.lock(tx);
      reply = await this.idempotency.runOnce(tx, source.campaign.id, () =>
        this.create(tx, write, plan),
      );
    } catch (error) {
      await transaction.rollBack();
      throw error;
    }
    await transaction.commit();
    return reply;
  }

  private async create(source: Scope, write: WriteOptions, plan: ForkPlan): Promise<Fork> {
    const { db } = source;
    const { id, input, lastSequence, rewritten } = plan;
    const identity = {
      slug: await this.admission.check(source, id, input),
      name: input.name,
      public: false,
      createdAt: new Date().toISOString(),
    };
    const campaign = rewritten
      ? await this.copier.startEmpty(db, id, { ...rewritten.story.settings, ...identity })
      : await this.copier.copy(db, { sourceId: source.campaign.id, id, identity, lastSequence });

    return this.eventStore.write({ ...source, write, campaign }, async (tx) => {
      if (rewritten) await this.writer.write(tx, rewritten, source.campaign);
      const { key } = await this.keys.issue(tx, FIRST_KEY);
      const data = { ...settingsOf(campaign), slug: await this.admission.admit(source, id, input) };
      await tx.append([{ type: 'campaign.updated', data } satisfies CampaignEvent]);
      return { ...toCampaignView(id, data, true), key, notCarriedOver: rewritten?.losses ?? [] };
    });
  }
}

/** A copy without secrets is signed by the service, since its reader knows no key's name. */
function toWriteOptions({ write, campaign }: Scope, input: ForkInput): WriteOptions {
  const { author, signature, dryRun, receipt } = write;
  return {
    ...(isMasked(input) ? { author: 'admin' } : { author, signature }),
    cause: { type: 'fork', campaign: campaign.id },
    dryRun,
    receipt,
  };
}
