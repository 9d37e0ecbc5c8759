import { cloneJson } from '../../../../src/domain/json/clone-json.js';
import type { SuppliedRolls } from '../../../../src/domain/rules/dice/dice.js';
import {
  createRecordingReferee,
  type RecordingReferee,
} from '../../../../src/domain/rules/duelling/referees.js';
import type { Bout, Fighter } from '../../../../src/domain/rules/duelling/swordplay.js';
import { assertPlayable, checkSheet, rulesets } from '../../../../src/index.js';
import type { Json } from '../../../support/client.js';
import { initiative } from './gathering-book-duel.js';

export const swordplay = assertPlayable(rulesets.quickened);

/** Builds a fighter whose id is also the slug and the name. */
export function fighter(id: string, stated: object = {}, more: Partial<Fighter> = {}): Fighter {
  const { sheet } = checkSheet(rulesets.quickened, { sheet: stated });
  return { id, slug: id, name: id, side: id, age: null, sheet, ...more };
}

/** Plays a refereed `quickened` duel, storing it as JSON between moves. Fails on an unused roll. */
export class QuickenedDuel {
  bout!: Bout;
  private referee!: RecordingReferee;

  constructor(
    readonly fighters: Fighter[],
    rolls: SuppliedRolls = {},
  ) {
    const [a, b] = fighters.map((one) => swordplay.formOf(one, {}));
    this.exchange(rolls, () => (this.bout = swordplay.open(this.referee, a, b)));
  }

  /** Opens a duel of `ann` and `bob`. By default Ann has the initiative, so Bob declares first. */
  static of(ann: object = {}, bob: object = {}, rolls = initiative('ann', 'bob')) {
    return new QuickenedDuel([fighter('ann', ann), fighter('bob', bob)], rolls);
  }

  get awaited() {
    return swordplay.awaiting(this.bout)[0]!;
  }

  /** The steps of the latest exchange. */
  get texts() {
    return this.referee.steps.map(({ text }) => text);
  }

  play(character: string, move: string, rolls: SuppliedRolls = {}, details?: object) {
    expect(this.awaited).toEqual({ character, options: expect.arrayContaining([move]) });
    return this.exchange(rolls, () =>
      swordplay.move(this.referee, this.bout, { character, move, details }),
    );
  }

  join(newcomer: Fighter) {
    this.fighters.push(newcomer);
    return this.exchange({}, () =>
      swordplay.join(this.referee, this.bout, swordplay.formOf(newcomer, {})),
    );
  }

  condition(id: string) {
    return swordplay.conditionOf(this.bout, id);
  }

  sheet(id: string): Json {
    return swordplay.sheetAfter(
      this.bout,
      this.fighters.find((one) => one.id === id)!,
    );
  }

  private exchange(supplied: SuppliedRolls, work: () => void) {
    const fresh = Object.keys(supplied);
    this.referee = createRecordingReferee(swordplay, this.fighters, {
      seed: 'duel',
      supplied,
      fresh,
    });
    work();
    expect(fresh.filter((name) => !this.referee.rolls.has(name))).toEqual([]);
    this.bout = cloneJson(this.bout);
    return this;
  }
}
