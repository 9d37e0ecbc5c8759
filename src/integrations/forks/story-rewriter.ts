import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { inSnapshot } from '../../core/auth/campaign-scope.js';
import type { Scope } from '../../core/auth/scope.js';
import { CampaignCopier } from '../../core/event-store/copying/campaign-copier.js';
import { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { readAs } from '../../core/visibility/read-as.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { parseOptions } from '../../domain/rules/library/cast.js';
import type { Rules } from '../../domain/timeline/judging/judge-deed.js';
import type { CampaignSettings } from '../../modules/campaigns/campaign.events.js';
import { CampaignsService } from '../../modules/campaigns/campaigns.service.js';
import { withRollback } from '../../platform/database/open-transaction.js';
import type { ForkInput, LossGroup } from './fork.dto.js';
import { LaterSecrets } from './reading/later-secrets.js';
import { StoryReader } from './reading/story-reader.js';
import { changeRules } from './story/change-rules.js';
import { cutStory } from './story/cut-story.js';
import { keepLandmarks } from './story/keep-landmarks.js';
import { Losses } from './story/losses.js';
import { planBirths } from './story/plan-births.js';
import { pruneReferences } from './story/prune-references.js';
import { renumber } from './story/renumber.js';
import { StoryJudge, type JudgedEdit } from './story/story-judge.js';
import type { Story } from './story/story.js';

/** A story that is ready to be written to a new log. */
export interface RewrittenStory {
  readonly story: Story;
  readonly rules: Rules;
  readonly timeline: JudgedEdit;
  readonly losses: LossGroup[];
}

/** Makes the story of a fork that cannot have its source's log. It stores nothing. */
@Injectable()
export class StoryRewriter {
  constructor(
    private readonly reader: StoryReader,
    private readonly laterSecrets: LaterSecrets,
    private readonly copier: CampaignCopier,
    private readonly references: ReferenceResolver,
    private readonly campaigns: CampaignsService,
    private readonly rulesets: RulesetRegistry,
    private readonly kinds: DeedKindRegistry,
  ) {}

  /** Gives undefined if the fork differs in nothing from its source, and so takes the log. */
  async rewrite(
    scope: Scope,
    input: ForkInput,
    lastSequence?: number,
  ): Promise<RewrittenStory | undefined> {
    const { until, as, ruleset = scope.campaign.ruleset, options } = input;
    // Only other rules, or other options, can stand in for a ruleset that the service lacks.
    if (!input.ruleset && !options) this.rulesets.rulesOf(scope.campaign);
    if (!until && !options && !isMasked(input) && ruleset === scope.campaign.ruleset)
      return undefined;
    // This refuses an unknown ruleset or option before the campaign is read.
    this.chooseRules(scope.campaign, input);
    const losses = new Losses(this.kinds);
    const source = await this.readAt(scope, lastSequence, async (at) => {
      const isPast = lastSequence !== undefined && isMasked(input);
      const known = isPast ? await this.laterSecrets.hide(at, scope.campaign) : at;
      const reader = as === undefined ? known : await readAs(this.references, known, as);
      return this.reader.read({ ...reader, asOf: until?.end ?? null }, losses);
    });

    const rules = this.chooseRules(source.settings, input);
    let story = pruneReferences(until ? cutStory(source, until) : source);
    const isSame = !options || isDeepStrictEqual(rules.options, source.settings.options);
    if (ruleset !== source.settings.ruleset || !isSame)
      story = changeRules(story, rules, this.rulesets.find(source.settings.ruleset), losses);
    story = renumber(keepLandmarks(story, losses));
    return {
      ...(await judgeStory(story, rules, losses)),
      rules,
      losses: losses.list(source.records.character),
    };
  }

  private chooseRules(source: CampaignSettings, input: ForkInput): Rules {
    const ruleset = this.campaigns.findRuleset(input.ruleset ?? source.ruleset);
    const options = input.options ?? (ruleset.id === source.ruleset ? source.options : {});
    return { ruleset, options: parseOptions(ruleset, options), kinds: this.kinds };
  }

  /** An earlier state is read from a copy, in a transaction that is then rolled back. */
  private readAt(
    scope: Scope,
    lastSequence: number | undefined,
    read: (scope: Scope) => Promise<Story>,
  ): Promise<Story> {
    if (lastSequence === undefined) return inSnapshot(scope, read);
    const copy = { sourceId: scope.campaign.id, id: randomUUID(), identity: {}, lastSequence };
    return withRollback(scope.db, async (db) =>
      read({ ...scope, db, campaign: await this.copier.copy(db, copy) }),
    );
  }
}

/** Whether the fork is to hold only what a lesser reader than the Storyteller reads. */
export function isMasked({ as }: ForkInput): boolean {
  return as !== undefined && as !== 'storyteller';
}

async function judgeStory(
  story: Story,
  rules: Rules,
  losses: Losses,
): Promise<Pick<RewrittenStory, 'story' | 'timeline'>> {
  const { characters, births } = await planBirths(story, rules, losses);
  const timeline = await new StoryJudge(story, rules, losses).judge(births);
  const kept = pruneReferences({
    ...story,
    records: { ...story.records, character: characters },
    deeds: story.deeds.filter(({ id }) => timeline.result.graph.find(id)),
  });
  const duelIds = new Set(kept.duels.map(({ id }) => id));
  for (const duel of story.duels)
    if (!duelIds.has(duel.id)) losses.addDuel(duel, 'It is left out, as its beheading is.');
  return { story: kept, timeline };
}
