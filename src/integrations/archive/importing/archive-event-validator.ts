import type { z } from 'zod';
import type { CampaignSettings } from '../../../modules/campaigns/campaign.events.js';
import { EVENT_VERSION, upgradeEvent, type StoredEvent } from '../../../core/event-store/event.js';
import type { CampaignEntity } from '../../../core/event-store/entities/campaign.entity.js';
import { assertStorable } from '../../../core/api/fields/storable.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { CharacterKind, Sheet } from '../../../domain/rules/character-state.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { toFlaws } from '../../../domain/rules/sheets/parse.js';
import type { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { anyEvent, envelope, type AnyEvent } from '../event-schemas.js';
import { invalidArchive, tooNew, invalidLog } from './archive-problems.js';

/** Validates an archive's events in order, and adapts each to the target campaign. */
export class ArchiveEventValidator {
  private sequence = 0;
  private archiveRuleset: Ruleset | undefined;

  constructor(
    private readonly target: CampaignEntity,
    private readonly rulesets: RulesetRegistry,
  ) {}

  get ruleset(): Ruleset {
    if (!this.archiveRuleset) throw invalidLog('It must start with the making of the campaign.');
    return this.archiveRuleset;
  }

  // Returns the event as it was sent, since the parsed copy would have its keys reordered.
  validateNext(sent: unknown): StoredEvent {
    this.sequence += 1;
    this.assertStorable(sent);
    this.assertFits(envelope, sent);
    if (sent.version > EVENT_VERSION) {
      throw tooNew(`Event ${this.sequence} has version ${sent.version}`);
    }
    if (sent.sequence !== this.sequence)
      throw this.invalidEvent(`It is numbered ${sent.sequence}.`);
    const recordedAt = new Date(sent.recordedAt);
    const event = upgradeEvent({ ...sent, campaignId: this.target.id, recordedAt });
    return { ...event, data: this.validateData(event) };
  }

  private validateData(event: unknown): object {
    this.assertFits(anyEvent, event);
    if (event.type === 'campaign.created')
      this.archiveRuleset ??= this.findRuleset(event.data.ruleset);
    const { ruleset } = this;
    if (event.type === 'campaign.created' || event.type === 'campaign.updated') {
      return this.adaptSettings(event.data);
    }
    for (const { kind, sheet } of findSheets(event)) {
      if (!sheet && kind === 'mortal') continue;
      this.assertNoIssues(findSheetIssues(ruleset, sheet), 'A sheet breaks the ruleset: ');
    }
    return event.data;
  }

  private adaptSettings(settings: CampaignSettings): CampaignSettings {
    const { ruleset, target } = this;
    if (settings.ruleset !== ruleset.id) throw this.invalidEvent('It changes the ruleset.');
    const issues = ruleset.options.safeParse(settings.options).error?.issues;
    this.assertNoIssues(issues, 'The options break the ruleset: ');
    return { ...settings, slug: target.slug, name: target.name, createdAt: target.createdAt };
  }

  private findRuleset(id: string): Ruleset {
    const ruleset = this.rulesets.find(id);
    if (!ruleset)
      throw invalidArchive(`The archive's ruleset, "${id}", is unknown to this service.`);
    return ruleset;
  }

  private assertStorable(sent: unknown): void {
    try {
      assertStorable(sent);
    } catch (error) {
      throw error instanceof Problem ? this.invalidEvent(error.message) : error;
    }
  }

  private assertFits<Type>(schema: z.ZodType<Type>, value: unknown): asserts value is Type {
    this.assertNoIssues(schema.safeParse(value).error?.issues);
  }

  private assertNoIssues(issues: readonly z.core.$ZodIssue[] = [], lead = ''): void {
    const [first] = issues.slice(0, 1).flatMap((issue) => toFlaws(issue, []));
    if (first) throw this.invalidEvent(lead + Problem.ofFields('invalid-archive', [first]).message);
  }

  private invalidEvent(cause: string): Problem {
    return invalidLog(`Event ${this.sequence}: ${cause}`);
  }
}

/** Ignores `too_big`, since play can raise a value above the most that a Storyteller may state. */
export function findSheetIssues(ruleset: Ruleset, sheet: Sheet | null): z.core.$ZodIssue[] {
  const issues = ruleset.sheet.safeParse(sheet).error?.issues ?? [];
  return issues.filter(({ code }) => code !== 'too_big');
}

function findSheets({ data }: AnyEvent): { kind: CharacterKind; sheet: Sheet | null }[] {
  if ('fighters' in data) return data.fighters.map(({ sheet }) => ({ kind: 'immortal', sheet }));
  if (!('judged' in data)) return [];
  const states = data.judged.parts.map(({ state }) => state);
  const facts = 'deed' in data ? data.deed.facts : undefined;
  return facts?.kind === 'birth'
    ? [...states, { kind: facts.characterKind, sheet: facts.sheet }]
    : states;
}
