import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Caller, Scope, WriteScope } from '../../core/auth/scope.js';
import { lockCampaignSlugs, EventStore } from '../../core/event-store/event-store.js';
import type { CampaignEntity } from '../../core/event-store/entities/campaign.entity.js';
import { takenSlugs } from '../../core/references/slugs.sql.js';
import { assertSlugFree, freeSlug } from '../../core/references/free-slug.js';
import { toDateView } from '../../core/api/fields/date.js';
import { assertUnchanged } from '../../core/api/http/etag.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf, type NamedQuery } from '../../core/api/paging/sort-query.js';
import type { Page } from '../../core/api/paging/page.js';
import { patched } from '../../domain/patch.js';
import { Problem } from '../../core/api/problems/problem.js';
import { parseOptions } from '../../domain/rules/library/cast.js';
import type { Options, Ruleset } from '../../domain/rules/ruleset.js';
import { mergePatch, type JsonObject } from '../../domain/rules/sheets/merge-patch.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { TimelineStore } from '../../core/timeline/timeline-store.js';
import type { Campaign, CampaignInput, CampaignPatch } from './campaign.dto.js';
import type { CampaignEvent, CampaignSettings } from './campaign.projection.js';

const SLUGS = sql`SELECT slug FROM campaigns`;

@Injectable()
export class CampaignsService {
  constructor(
    private readonly eventStore: EventStore,
    private readonly rulesets: RulesetRegistry,
    private readonly timeline: TimelineStore,
  ) {}

  async list({ db, holder }: Caller, query: NamedQuery): Promise<Page<Campaign>> {
    const sort = query.sort ?? 'entry';
    const page = await listPage<CampaignEntity>(db, query, {
      sort,
      by: [
        [sortFieldOf(sort) === 'name' ? 'lower(name) COLLATE "C"' : 'created_at', 'text'],
        ['id', 'uuid'],
      ],
      select: sql`*`,
      from: sql`campaigns`,
      where: holder?.admin ? sql`TRUE` : sql`public OR id = ${holder?.campaignId ?? null}`,
    });
    return page.map((row) => viewOf(row.id, row));
  }

  find({ campaign }: Scope): Campaign {
    return viewOf(campaign.id, campaign);
  }

  create(caller: Caller, input: CampaignInput): Promise<Campaign> {
    return this.eventStore.begin(caller, async (db) => {
      const ruleset = this.rulesetNamed(input.ruleset);
      const data: CampaignSettings = {
        slug: await freeSlug(takenSlugs(db, 'campaign', SLUGS), input),
        name: input.name,
        ruleset: ruleset.id,
        options: parseOptions(ruleset, input.options),
        enforcement: input.enforcement ?? 'consequences',
        public: input.public ?? false,
        openSheets: input.openSheets ?? ruleset.openSheets,
        present: input.present ?? null,
        createdAt: new Date().toISOString(),
      };
      const event: CampaignEvent = { type: 'campaign.created', data };
      return { event, reply: viewOf(randomUUID(), data) };
    });
  }

  update(scope: Scope, patch: CampaignPatch): Promise<Campaign> {
    return this.eventStore.write(scope, async (tx) => {
      const { id, sequence: _sequence, ...settings } = tx.campaign;
      await assertUnchanged(tx, () => this.find(tx));
      if ((patch.ruleset ?? settings.ruleset) !== settings.ruleset) {
        throw Problem.ofField('invalid-request', '/ruleset', "A campaign's ruleset cannot change.");
      }
      if (patch.slug && patch.slug !== settings.slug) {
        await lockCampaignSlugs(tx.db);
        await assertSlugFree(takenSlugs(tx.db, 'campaign', SLUGS), patch.slug);
      }
      const options = patch.options && (await this.changedOptions(tx, patch.options));
      const data = patched<CampaignSettings>(settings, { ...patch, options });
      await tx.append([{ type: 'campaign.updated', data } satisfies CampaignEvent]);
      return viewOf(id, data);
    });
  }

  delete(scope: Scope): Promise<void> {
    // Nothing may be kept of it, not even the reply.
    return this.eventStore.write(
      { ...scope, write: { ...scope.write, idempotency: undefined } },
      async (tx) => {
        await assertUnchanged(tx, () => this.find(tx));
        await this.eventStore.erase(tx);
      },
    );
  }

  private rulesetNamed(id: string): Ruleset {
    const ruleset = this.rulesets.find(id);
    if (ruleset) return ruleset;
    const known = this.rulesets.all.map((one) => one.id).join(', ');
    throw Problem.ofField(
      'invalid-request',
      '/ruleset',
      `There is no ruleset "${id}". Choose from ${known}.`,
    );
  }

  private async changedOptions(tx: WriteScope, patch: JsonObject): Promise<Options> {
    const { ruleset, options } = this.rulesets.rulesOf(tx.campaign);
    const changed = parseOptions(ruleset, mergePatch(options as JsonObject, patch));
    const [beheading] = await this.timeline.of(tx).ofKind('beheading', 1);
    if (beheading && !isDeepStrictEqual(changed, options)) {
      throw Problem.ofField('options-frozen', '/options', 'Options freeze at the first beheading.');
    }
    return changed;
  }
}

function viewOf(id: string, settings: CampaignSettings): Campaign {
  const { slug, name, ruleset, options, enforcement, openSheets, present, createdAt } = settings;
  const identity = { id, slug, name, ruleset, options, enforcement };
  return {
    ...identity,
    public: settings.public,
    openSheets,
    present: toDateView(present),
    createdAt,
  };
}
