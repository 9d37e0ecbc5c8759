import { union } from 'es-toolkit';
import type { z } from 'zod';
import { assertStorable } from '../../../core/api/fields/storable.js';
import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import { Problem } from '../../../core/api/problems/problem.js';
import type { CampaignEntity } from '../../../core/event-store/entities/campaign.entity.js';
import { EVENT_VERSION, upgradeEvent, type StoredEvent } from '../../../core/event-store/event.js';
import type { RevisionHeader } from '../../../core/event-store/revisions/revision-header.js';
import type { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { sameJson } from '../../../domain/json/clone-json.js';
import type { CharacterKind, Sheet } from '../../../domain/rules/character-state.js';
import { Fight, movesOf } from '../../../domain/rules/duelling/fight.js';
import { simulateEachMove, swordplayOf } from '../../../domain/rules/duelling/play-out.js';
import { SILENT_REFEREE } from '../../../domain/rules/duelling/referees.js';
import type { Awaited } from '../../../domain/rules/duelling/swordplay.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { toFlaws } from '../../../domain/rules/sheets/parse.js';
import type { CampaignSettings } from '../../../modules/campaigns/campaign.events.js';
import { isChallenge } from '../../../modules/duels/duel-status.js';
import type { DuelRecord } from '../../../modules/duels/duel.entity.js';
import { anyEvent, envelope, type AnyEvent } from '../event-schemas.js';
import { invalidArchive, invalidLog, tooNew } from './archive-problems.js';
import { readArchiveItems } from './read-archive-items.js';

/** Validates an archive's events in order, and adapts each to the target campaign. */
export class ArchiveEventValidator {
  private sequence = 0;
  private readonly revisionIds = new Set<string>();
  private archiveRuleset: Ruleset | undefined;

  constructor(
    private readonly target: CampaignEntity,
    private readonly rulesets: RulesetRegistry,
  ) {}

  get ruleset(): Ruleset {
    if (!this.archiveRuleset) throw invalidLog('It must start with the making of the campaign.');
    return this.archiveRuleset;
  }

  async *readEvents(file: ScratchFile): AsyncGenerator<StoredEvent> {
    for await (const { member, value } of readArchiveItems(file)) {
      if (member === 'events') yield this.validateNext(value);
    }
  }

  // Returns the event as it was sent, since the parsed copy would have its keys reordered.
  private validateNext(sent: unknown): StoredEvent {
    this.sequence += 1;
    this.assertStorable(sent);
    this.assertFits(envelope, sent);
    if (sent.version > EVENT_VERSION) {
      throw tooNew(`Event ${this.sequence} has version ${sent.version}`);
    }
    if (sent.sequence !== this.sequence)
      throw this.invalidEvent(`It is numbered ${sent.sequence}.`);
    if (sent.revision) this.assertNewRevision(sent.revision);
    const recordedAt = new Date(sent.recordedAt);
    const event = upgradeEvent({ ...sent, campaignId: this.target.id, recordedAt });
    return { ...event, data: this.validateData(event) };
  }

  private assertNewRevision({ id }: RevisionHeader): void {
    if (this.revisionIds.has(id)) throw this.invalidEvent(`An earlier revision has the id ${id}.`);
    this.revisionIds.add(id);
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
    return {
      ...settings,
      slug: target.slug,
      name: target.name,
      createdAt: target.createdAt,
      // The target's keys and guests stay, so a file must not decide that they may read more.
      public: target.public,
      openSheets: target.openSheets && settings.openSheets,
      secretFields: union(settings.secretFields, target.secretFields),
    };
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

/**
 * Checks that a restored open duel can continue. Only the ruleset knows a bout's fields, so the
 * next moves are tried out, and any error counts as a fault in the bout.
 */
export function isResumable({ fighters, standing }: DuelRecord, ruleset: Ruleset): boolean {
  const { bout, refereed, pending } = standing;
  const swordplay = swordplayOf(ruleset, refereed);
  const whoIsIn = (all: readonly Awaited[]): string[] => all.map(({ character }) => character);
  try {
    // Only the fighters are compared, since a later version of the rules may offer other moves.
    const awaiting = new Fight(swordplay, fighters, bout).awaiting();
    const stored = pending ? [] : whoIsIn(awaiting);
    if (awaiting.length === 0 || !sameJson(stored, whoIsIn(standing.awaiting))) return false;
    if (pending) {
      const { move, roll } = pending;
      if (!whoIsIn(awaiting).includes(move.character)) return false;
      if (!fighters.some(({ id }) => id === roll.character)) return false;
      if (!Object.hasOwn(movesOf(swordplay), move.move)) return false;
      const details = swordplay.details.parse(move.details ?? {});
      const trial = new Fight(swordplay, fighters, structuredClone(bout));
      trial.move(SILENT_REFEREE, { ...move, details });
    }
    const offered = standing.awaiting.flatMap(({ options }) => options);
    if (!offered.every((move) => Object.hasOwn(movesOf(swordplay), move))) return false;
    if (!awaiting.every(({ character }) => fighters.some(({ id }) => id === character)))
      return false;
    return simulateEachMove(swordplay, bout).every((after) => {
      assertStorable(after);
      return fighters.every((fighter) => {
        assertStorable(swordplay.conditionOf(after, fighter.id));
        return findSheetIssues(ruleset, swordplay.sheetAfter(after, fighter)).length === 0;
      });
    });
  } catch {
    return false;
  }
}

/** Ignores `too_big`, since play can raise a value above the most that a Storyteller may state. */
function findSheetIssues(ruleset: Ruleset, sheet: Sheet | null): z.core.$ZodIssue[] {
  const issues = ruleset.sheet.safeParse(sheet).error?.issues ?? [];
  return issues.filter(({ code }) => code !== 'too_big');
}

function findSheets({ data }: AnyEvent): { kind: CharacterKind; sheet: Sheet | null }[] {
  if ('fighters' in data && !('exchange' in data) && isChallenge(data)) return [];
  if ('fighters' in data) return data.fighters.map(({ sheet }) => ({ kind: 'immortal', sheet }));
  if (!('judged' in data)) return [];
  const states = data.judged.parts.map(({ state }) => state);
  const facts = 'deed' in data ? data.deed.facts : undefined;
  return facts?.kind === 'birth'
    ? [...states, { kind: facts.characterKind, sheet: facts.sheet }]
    : states;
}
