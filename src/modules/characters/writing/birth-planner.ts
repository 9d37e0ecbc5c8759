import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../../core/auth/scope.js';
import { RulesetRegistry } from '../../../core/timeline/ruleset-registry.js';
import { TimelineStore } from '../../../core/timeline/timeline-store.js';
import { TimelineRepository } from '../../../core/timeline/timeline.repository.js';
import type { Point } from '../../../domain/dates/point.js';
import { knownPoint, UNKNOWN_DATE } from '../../../domain/dates/story-date.js';
import type { CharacterKind, Sheet } from '../../../domain/rules/character-state.js';
import type { BirthFacts } from '../../../domain/rules/facts.js';
import { ageAt, gameOf } from '../../../domain/rules/judge.js';
import { createSheet, defaultKindFor } from '../../../domain/rules/sheets/creation.js';
import type { Creation } from '../../../domain/rules/sheets/sheet-rules.js';
import {
  DEED_DEFAULTS,
  withoutPlacement,
  type Deed,
  type PlacedDeed,
} from '../../../domain/timeline/deed.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import type { DeedWrite } from '../../../domain/timeline/timeline-edit.js';
import type { Finding } from '../character.dto.js';
import type { CharacterRecord } from '../character.record.js';
import { CharactersRepository } from '../characters.repository.js';

/** A starting sheet is made again only if these fields change, and not for a newer ruleset. */
const SHEET_SOURCES = ['kind', 'born', 'sheetDate', 'statedSheet'] as const;

/** Works out the birth deed that keeps the timeline in step with a character's profile. */
@Injectable()
export class BirthPlanner {
  constructor(
    private readonly characters: CharactersRepository,
    private readonly timeline: TimelineRepository,
    private readonly timelineStore: TimelineStore,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /** The kind after a request that states none: a sheet that newly implies a kind brings it. */
  impliedKind(tx: WriteScope, before: CharacterRecord, after: CharacterRecord): CharacterKind {
    const { ruleset } = this.rulesets.rulesOf(tx.campaign);
    const implied = defaultKindFor(ruleset, after.statedSheet);
    const isNew = implied !== defaultKindFor(ruleset, before.statedSheet);
    return isNew && before.kind === 'immortal' ? implied : before.kind;
  }

  /** `before` is the stored profile, which a new character lacks. */
  async plan(
    tx: WriteScope,
    character: CharacterRecord,
    before?: CharacterRecord,
  ): Promise<{ writes: DeedWrite[]; findings: Finding[] }> {
    const stored = before && {
      character: before,
      deed: (await this.timeline.findById(tx, before.id)) as PlacedDeed<BirthFacts>,
    };
    if (character.kind === 'mortal')
      return { writes: birthWrites(character, null, stored?.deed), findings: [] };

    const rules = this.rulesets.rulesOf(tx.campaign);
    const { ruleset } = rules;
    const { teachers, sheetDate, presentAtEntry, statedSheet } = character;
    const game =
      (stored && gameOf(ruleset, stored.deed.facts)) ??
      (await this.timelineStore.newestGameWithRoom(tx));
    const teacherIds = teachers.map((teacher) => teacher.character);
    const { start } = sheetDate ?? presentAtEntry;
    const livingTeacher = await this.characters.isAnyAlive(tx, teacherIds, start);
    const creation = { ...toCreation(rules, character, game), livingTeacher };
    const { sheet, writes } = planBirth(character, stored, () =>
      createSheet(ruleset, statedSheet, creation),
    );
    return { writes, findings: (sheet && ruleset.budget?.(sheet, creation)) ?? [] };
  }
}

/** A character's stored profile and birth, before a change. */
interface StoredBirth {
  readonly character: CharacterRecord;
  readonly deed: PlacedDeed<BirthFacts>;
}

/**
 * Works out a character's starting sheet, and the birth to write if the birth is new or has
 * changed. `createSheet` is called only if the stored sheet cannot be kept.
 */
export function planBirth(
  character: CharacterRecord,
  stored: StoredBirth | undefined,
  createSheet: () => Sheet,
): { sheet: Sheet | null; writes: DeedWrite[] } {
  const isSame = (field: keyof CharacterRecord): boolean =>
    isDeepStrictEqual(stored?.character[field], character[field]);
  const kept = stored && SHEET_SOURCES.every(isSame) ? stored.deed.facts.sheet : null;
  const sheet = character.kind === 'mortal' ? null : (kept ?? createSheet());
  return { sheet, writes: birthWrites(character, sheet, stored?.deed) };
}

/** Gives the birth to write, or nothing if `original` is the same. */
function birthWrites(
  character: CharacterRecord,
  sheet: Sheet | null,
  original?: PlacedDeed<BirthFacts>,
): DeedWrite[] {
  const deed = toBirth(character, sheet);
  if (original && isDeepStrictEqual(deed, withoutPlacement(original))) return [];
  return [{ deed, original }];
}

/** What the ruleset needs to know to make the character's starting sheet. */
export function toCreation({ options }: Rules, character: CharacterRecord, game: number): Creation {
  const point = agesFrom(character);
  const age = point === null ? null : ageAt({ born: knownPoint(character.born) }, point);
  return { age, options, game, kind: character.kind };
}

/** A birth holds every part of the profile that the rules depend on. */
function toBirth(character: CharacterRecord, sheet: Sheet | null): Deed<BirthFacts> {
  const { id, entry, born, sheetDate, affiliation } = character;
  return {
    id,
    entry,
    ...DEED_DEFAULTS,
    date: born ?? UNKNOWN_DATE,
    facts: {
      kind: 'birth',
      character: id,
      characterKind: character.kind,
      sheet,
      born: knownPoint(born),
      sheetDate: knownPoint(sheetDate),
      agesFrom: agesFrom(character),
      watcher: /\bwatchers?\b/i.test(affiliation ?? ''),
    },
  };
}

function agesFrom({ sheetDate, presentAtEntry }: CharacterRecord): Point | null {
  return knownPoint(sheetDate ?? presentAtEntry);
}
