import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { assertUnchanged } from '../../core/api/http/etag.js';
import type { NamedQuery, Page } from '../../core/api/paging/page.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { Caller, Scope, WriteScope } from '../../core/auth/scope.js';
import { EventStore } from '../../core/event-store/event-store.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { TimelineRepository } from '../../core/timeline/timeline.repository.js';
import { createViewer } from '../../core/visibility/key-access.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import { mergePatch } from '../../domain/json/merge-patch.js';
import { patched } from '../../domain/patch.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { parseOptions } from '../../domain/rules/library/cast.js';
import type { Options } from '../../domain/rules/options.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { CampaignOwnership } from './campaign-ownership.js';
import { CampaignSlugs } from './campaign-slugs.js';
import type { Campaign, CampaignInput, CampaignPatch } from './campaign.dto.js';
import { settingsOf, type CampaignEvent, type CampaignSettings } from './campaign.events.js';
import { toCampaignView } from './campaign.view.js';
import { CampaignsRepository } from './campaigns.repository.js';

@Injectable()
export class CampaignsService {
  constructor(
    private readonly repository: CampaignsRepository,
    private readonly eventStore: EventStore,
    private readonly ownership: CampaignOwnership,
    private readonly slugs: CampaignSlugs,
    private readonly rulesets: RulesetRegistry,
    private readonly timeline: TimelineRepository,
    private readonly kinds: DeedKindRegistry,
  ) {}

  /** With a `tenantId`, lists only that tenant's campaigns. */
  async list(caller: Caller, query: NamedQuery, tenantId?: string): Promise<Page<Campaign>> {
    const page = await this.repository.list(caller, query, tenantId);
    return page.map((row) => {
      const viewer = createViewer(this.kinds, row, caller.holder);
      return toCampaignView(row.id, row, viewer?.reads('secretFields') ?? false);
    });
  }

  find({ campaign, viewer }: Scope): Campaign {
    return toCampaignView(campaign.id, campaign, viewer.reads('secretFields'));
  }

  create(caller: Caller, input: CampaignInput): Promise<Campaign> {
    return this.eventStore.createLog(caller, async (db) => {
      const ruleset = this.findRuleset(input.ruleset);
      const id = randomUUID();
      await this.ownership.claim(db, caller, id);
      const data: CampaignSettings = {
        slug: await this.slugs.choose(db, caller, id, input),
        name: input.name,
        ruleset: ruleset.id,
        options: parseOptions(ruleset, input.options),
        enforcement: input.enforcement ?? 'consequences',
        public: input.public ?? false,
        openSheets: input.openSheets ?? ruleset.openSheets,
        secretFields: input.secretFields ?? [],
        present: input.present ?? null,
        createdAt: new Date().toISOString(),
      };
      const event: CampaignEvent = { type: 'campaign.created', data };
      // Whoever makes a campaign has stated its secret fields, and may read them back.
      return { event, reply: toCampaignView(id, data, true) };
    });
  }

  update(scope: Scope, patch: CampaignPatch): Promise<Campaign> {
    return this.eventStore.write(scope, async (tx) => {
      const { id } = tx.campaign;
      const settings = settingsOf(tx.campaign);
      await assertUnchanged(tx, () => this.find(tx));
      if ((patch.ruleset ?? settings.ruleset) !== settings.ruleset) {
        throw Problem.ofField('invalid-request', '/ruleset', "A campaign's ruleset cannot change.");
      }
      const slug =
        patch.slug && patch.slug !== settings.slug
          ? await this.slugs.choose(tx.db, tx, id, { name: settings.name, slug: patch.slug })
          : settings.slug;
      const options = patch.options && (await this.patchOptions(tx, patch.options));
      const data = patched<CampaignSettings>(settings, { ...patch, slug, options });
      await tx.append([{ type: 'campaign.updated', data } satisfies CampaignEvent]);
      return toCampaignView(id, data, tx.viewer.reads('secretFields'));
    });
  }

  /** Refuses the request's `ruleset` if the service has none with this id. */
  findRuleset(id: string): Ruleset {
    const ruleset = this.rulesets.find(id);
    if (ruleset) return ruleset;
    const known = this.rulesets.all.map((each) => each.id).join(', ');
    const detail = `There is no ruleset "${id}". Choose from ${known}.`;
    throw Problem.ofField('invalid-request', '/ruleset', detail);
  }

  private async patchOptions(tx: WriteScope, patch: JsonObject): Promise<Options> {
    const { ruleset, options } = this.rulesets.rulesOf(tx.campaign);
    const changed = parseOptions(ruleset, mergePatch(options as JsonObject, patch));
    const [beheading] = await this.timeline.findByKind(tx, 'beheading', 1);
    if (beheading && !isDeepStrictEqual(changed, options)) {
      throw Problem.ofField('options-frozen', '/options', 'Options freeze at the first beheading.');
    }
    return changed;
  }
}
