import { cloneJson } from '../../../../src/domain/json/clone-json.js';
import type { SuppliedRolls } from '../../../../src/domain/rules/dice/dice.js';
import { assertPlayable } from '../../../../src/domain/rules/duelling/play-out.js';
import {
  createRecordingReferee,
  type RecordingReferee,
} from '../../../../src/domain/rules/duelling/referees.js';
import type { Bout, Fighter } from '../../../../src/domain/rules/duelling/swordplay.js';
import { checkSheet } from '../../../../src/domain/rules/library/sheets.js';
import { gathering } from '../../../../src/domain/rules/rulesets/gathering/gathering.js';
import type { GatheringSheet } from '../../../../src/domain/rules/rulesets/gathering/sheet.js';
import { initiative } from './gathering-book-duel.js';

export const swordplay = assertPlayable(gathering);

/** Builds a fighter whose id is also the slug and the name. */
export function fighter(id: string, stated: object = {}, side = id): Fighter {
  return {
    id,
    slug: id,
    name: id,
    side,
    age: null,
    sheet: checkSheet(gathering, { sheet: stated }).sheet,
  };
}

export const formOf = (one: Fighter) => swordplay.formOf(one, gathering.options.parse({}));

/** Plays a `gathering` duel, storing it as JSON between moves. Fails on an unused roll. */
export class GatheringDuel {
  bout!: Bout;
  /** The referee of the latest exchange. */
  referee!: RecordingReferee;
  private exchanges = 0;

  constructor(
    readonly fighters: Fighter[],
    rolls: SuppliedRolls = {},
    private readonly seed = 'duel',
  ) {
    const [a, b] = fighters.map(formOf);
    this.exchange(rolls, () => (this.bout = swordplay.open(this.referee, a, b)));
  }

  /** Opens a duel of `ann` and `bob`. By default Ann has the initiative, so Bob declares first. */
  static of(ann: object = {}, bob: object = {}, rolls = initiative('ann', 'bob')) {
    return new GatheringDuel([fighter('ann', ann), fighter('bob', bob)], rolls);
  }

  get awaited() {
    return swordplay.awaiting(this.bout)[0];
  }

  get text() {
    return this.referee.steps.map(({ text }) => text).join(' ');
  }

  play(character: string, move: string, rolls: SuppliedRolls = {}, more: object = {}) {
    expect(this.awaited).toEqual({ character, options: expect.arrayContaining([move]) });
    return this.exchange(rolls, () =>
      swordplay.move(this.referee, this.bout, { character, move, ...more }),
    );
  }

  join(newcomer: Fighter) {
    this.fighters.push(newcomer);
    return this.exchange({}, () => swordplay.join(this.referee, this.bout, formOf(newcomer)));
  }

  condition(id: string) {
    return swordplay.conditionOf(this.bout, id);
  }

  sheet(id: string) {
    const [found] = this.fighters
      .filter((one) => one.id === id)
      .map((one) => swordplay.sheetAfter(this.bout, one));
    return found as GatheringSheet;
  }

  private exchange(supplied: SuppliedRolls, work: () => void) {
    const fresh = Object.keys(supplied);
    const seed = `${this.seed}:${this.exchanges++}`;
    this.referee = createRecordingReferee(swordplay, this.fighters, { seed, supplied, fresh });
    work();
    expect(fresh.filter((name) => !this.referee.rolls.has(name))).toEqual([]);
    this.bout = cloneJson(this.bout);
    return this;
  }
}
