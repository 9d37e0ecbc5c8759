import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../core/auth/scope.js';
import type { Sheet } from '../../domain/rules/character-state.js';
import type { BirthFacts } from '../../domain/rules/facts.js';
import { gameOf } from '../../domain/rules/judge.js';
import { createSheet } from '../../domain/rules/sheets/creation.js';
import { withoutPlacement, type PlacedDeed } from '../../domain/timeline/deed.js';
import type { DeedWrite } from '../../domain/timeline/timeline-edit.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { TimelineStore } from '../../core/timeline/timeline-store.js';
import { birthOf, creationOf, keepsSheet } from './birth.js';
import type { CharacterRecord } from './character.record.js';
import type { Finding } from './finding.dto.js';
import { hasLivingTeacher } from './teachers.js';

/** Keeps a character's birth on the timeline in step with their profile. */
@Injectable()
export class Births {
  constructor(
    private readonly timeline: TimelineStore,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /** The birth to write, or none if the change from `stored` leaves it as it is. */
  async of(
    tx: WriteScope,
    character: CharacterRecord,
    stored?: CharacterRecord,
  ): Promise<{ births: DeedWrite[]; findings: Finding[] }> {
    const original =
      stored && ((await this.timeline.of(tx).find(stored.id)) as PlacedDeed<BirthFacts>);
    const before = original && { ...stored, sheet: original.facts.sheet };
    const { sheet, findings } = await this.startingSheet(tx, character, before);
    const deed = birthOf(character, sheet);
    const unchanged = original && isDeepStrictEqual(deed, withoutPlacement(original));
    return { births: unchanged ? [] : [{ deed, original }], findings };
  }

  private async startingSheet(
    tx: WriteScope,
    character: CharacterRecord,
    before?: CharacterRecord & { sheet: Sheet | null },
  ): Promise<{ sheet: Sheet | null; findings: Finding[] }> {
    if (character.kind === 'mortal') return { sheet: null, findings: [] };
    const rules = this.rulesets.rulesOf(tx.campaign);
    const game =
      (before && gameOf(rules.ruleset, before)) ??
      (await this.timeline.gamesOf(tx).newestWithRoom());
    const livingTeacher = await hasLivingTeacher(tx, character);
    const creation = { ...creationOf(rules, character, game), livingTeacher };
    const same = before && keepsSheet(before, character);
    const sheet =
      (same && before.sheet) || createSheet(rules.ruleset, character.statedSheet, creation);
    return { sheet, findings: rules.ruleset.budget?.(sheet, creation) ?? [] };
  }
}
