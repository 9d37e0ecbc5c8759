import type { z } from 'zod';
import type { CampaignSettings } from '../../../modules/campaigns/campaign.projection.js';
import { EVENT_VERSION, upgradeEvent, type StoredEvent } from '../../../core/event-store/event.js';
import type { CampaignEntity } from '../../../core/event-store/entities/campaign.entity.js';
import { assertStorable } from '../../../core/api/fields/storable.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { CharacterKind, Sheet } from '../../../domain/rules/character-state.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { flawsOf } from '../../../domain/rules/sheets/parse.js';
import type { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { anyEvent, envelope, type AnyEvent } from '../schemas/events.js';
import { refusal, tooNew, unsound } from './archive-problems.js';

/** Turns an archive's events, taken in order, into the target campaign's, or refuses them. */
export class EventChecker {
  private sequence = 0;
  private named: Ruleset | undefined;

  constructor(
    private readonly target: CampaignEntity,
    private readonly rulesets: RulesetRegistry,
  ) {}

  get ruleset(): Ruleset {
    if (!this.named) throw unsound('It must start with the making of the campaign.');
    return this.named;
  }

  // What is kept is the event as it came, since parsing would reorder its keys.
  next(sent: unknown): StoredEvent {
    this.sequence += 1;
    this.assertStorable(sent);
    this.assertFits(envelope, sent);
    if (sent.version > EVENT_VERSION) {
      throw tooNew(`Event ${this.sequence} has version ${sent.version}`);
    }
    if (sent.sequence !== this.sequence) throw this.flaw(`It is numbered ${sent.sequence}.`);
    const recordedAt = new Date(sent.recordedAt);
    const event = upgradeEvent({ ...sent, campaignId: this.target.id, recordedAt });
    return { ...event, data: this.dataOf(event) };
  }

  private dataOf(event: unknown): object {
    this.assertFits(anyEvent, event);
    if (event.type === 'campaign.created') this.named ??= this.rulesetNamed(event.data.ruleset);
    const { ruleset } = this;
    if (event.type === 'campaign.created' || event.type === 'campaign.updated') {
      return this.adopted(event.data);
    }
    for (const { kind, sheet } of sheetsIn(event)) {
      if (!sheet && kind === 'mortal') continue;
      this.assertNone(sheetIssues(ruleset, sheet), 'A sheet breaks the ruleset: ');
    }
    return event.data;
  }

  private adopted(settings: CampaignSettings): CampaignSettings {
    const { ruleset, target } = this;
    if (settings.ruleset !== ruleset.id) throw this.flaw('It changes the ruleset.');
    const issues = ruleset.options.safeParse(settings.options).error?.issues;
    this.assertNone(issues, 'The options break the ruleset: ');
    return { ...settings, slug: target.slug, name: target.name, createdAt: target.createdAt };
  }

  private rulesetNamed(id: string): Ruleset {
    const ruleset = this.rulesets.find(id);
    if (!ruleset) throw refusal(`The archive's ruleset, "${id}", is unknown to this service.`);
    return ruleset;
  }

  private assertStorable(sent: unknown): void {
    try {
      assertStorable(sent);
    } catch (error) {
      throw error instanceof Problem ? this.flaw(error.message) : error;
    }
  }

  private assertFits<Type>(schema: z.ZodType<Type>, value: unknown): asserts value is Type {
    this.assertNone(schema.safeParse(value).error?.issues);
  }

  private assertNone(issues: readonly z.core.$ZodIssue[] = [], lead = ''): void {
    const [first] = issues.slice(0, 1).flatMap((issue) => flawsOf(issue, []));
    if (first) throw this.flaw(lead + Problem.ofFields('invalid-archive', [first]).message);
  }

  private flaw(cause: string): Problem {
    return unsound(`Event ${this.sequence}: ${cause}`);
  }
}

/** Play can carry a figure past the most that a Storyteller may state, so that is no issue. */
export function sheetIssues(ruleset: Ruleset, sheet: Sheet | null): z.core.$ZodIssue[] {
  const issues = ruleset.sheet.safeParse(sheet).error?.issues ?? [];
  return issues.filter(({ code }) => code !== 'too_big');
}

function sheetsIn({ data }: AnyEvent): { kind: CharacterKind; sheet: Sheet | null }[] {
  if ('fighters' in data) return data.fighters.map(({ sheet }) => ({ kind: 'immortal', sheet }));
  if (!('judged' in data)) return [];
  const states = data.judged.parts.map(({ state }) => state);
  const facts = 'deed' in data ? data.deed.facts : undefined;
  return facts?.kind === 'birth'
    ? [...states, { kind: facts.characterKind, sheet: facts.sheet }]
    : states;
}
