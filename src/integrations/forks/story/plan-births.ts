import type { Sheet } from '../../../domain/rules/character-state.js';
import { gameOf } from '../../../domain/rules/judge.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import { createSheet } from '../../../domain/rules/sheets/creation.js';
import type { Rules } from '../../../domain/timeline/judging/judge-deed.js';
import type { DeedWrite } from '../../../domain/timeline/timeline-edit.js';
import { mapYielding } from '../../../domain/timeline/yield-to-event-loop.js';
import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import { planBirth, toCreation } from '../../../modules/characters/writing/birth-planner.js';
import type { Losses } from './losses.js';
import type { Story } from './story.js';

/** Gives the characters' births, and the characters without any stated sheet that the rules refuse. */
export async function planBirths(
  { records, lives }: Story,
  rules: Rules,
  losses: Losses,
): Promise<{ characters: CharacterRecord[]; births: DeedWrite[] }> {
  const games = new Games(rules);
  for (const { sheet } of lives.values()) games.add(sheet);
  const plan = (character: CharacterRecord): [CharacterRecord, DeedWrite[]] => {
    const create = (): Sheet => {
      const creation = toCreation(rules, character, games.findWithRoom());
      const sheet = createSheet(rules.ruleset, character.statedSheet, creation);
      games.add(sheet);
      return sheet;
    };
    const sheet = lives.get(character.id)?.sheet;
    return [character, planBirth(character, undefined, () => sheet ?? create()).writes];
  };
  const planned = await mapYielding(records.character, (character) => {
    try {
      return plan(character);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      losses.addSheet(character.id, error.message);
      return plan({ ...character, statedSheet: {} });
    }
  });
  return {
    characters: planned.map(([character]) => character),
    births: planned.flatMap(([, writes]) => writes),
  };
}

/** Counts the members of each Game, and fills the Games in order. */
class Games {
  private readonly members = new Map<number | null, number>();
  private firstWithRoom = 1;

  constructor(private readonly rules: Rules) {}

  add(sheet: Sheet | null): void {
    const game = gameOf(this.rules.ruleset, { sheet });
    this.members.set(game, (this.members.get(game) ?? 0) + 1);
  }

  findWithRoom(): number {
    const capacity = this.rules.ruleset.games?.capacity ?? Infinity;
    while ((this.members.get(this.firstWithRoom) ?? 0) >= capacity) this.firstWithRoom++;
    return this.firstWithRoom;
  }
}
