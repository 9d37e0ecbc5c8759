import { Injectable } from '@nestjs/common';
import type { WriteScope } from '../../core/auth/scope.js';
import { RulesetRegistry } from '../../core/timeline/ruleset-registry.js';
import { TimelineStore } from '../../core/timeline/timeline-store.js';
import type { BirthFacts } from '../../domain/rules/facts.js';
import { gameOf } from '../../domain/rules/judge.js';
import { createSheet } from '../../domain/rules/sheets/creation.js';
import type { PlacedDeed } from '../../domain/timeline/deed.js';
import type { DeedWrite } from '../../domain/timeline/timeline-edit.js';
import { birthWrites, toCreation, planBirth } from './birth.js';
import type { CharacterRecord } from './character.record.js';
import { CharactersRepository } from './characters.repository.js';
import type { Finding } from './character.dto.js';
import { TimelineRepository } from '../../core/timeline/timeline.repository.js';

/** Works out the birth deed that keeps the timeline in step with a character's profile. */
@Injectable()
export class BirthPlanner {
  constructor(
    private readonly characters: CharactersRepository,
    private readonly timeline: TimelineRepository,
    private readonly timelineStore: TimelineStore,
    private readonly rulesets: RulesetRegistry,
  ) {}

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
    if (character.kind === 'mortal') {
      return { writes: birthWrites(character, null, stored?.deed), findings: [] };
    }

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
