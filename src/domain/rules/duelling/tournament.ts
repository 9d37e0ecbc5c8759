import { chunk } from 'es-toolkit/array';
import { shiftYears, type Point } from '../../dates/point.js';
import { Dice } from '../dice/dice.js';
import { shuffle, type Draw } from '../dice/random-picks.js';
import type { BeheadingFacts } from '../facts.js';
import { stateAfter, type CastMember } from '../judge.js';
import { toFighter, type Rules } from './fighters.js';
import { assertPlayable, playOut, type Playable } from './play-out.js';
import { SimulationReferee } from './referees.js';
import type { Simulation } from './simulation.js';
import type { Bout, Ending } from './swordplay.js';

/** How often a pair fights before an unfinished duel is decided by lot. */
const ATTEMPTS = 3;

const NOBODY_ELSE_NEAR: Omit<BeheadingFacts, 'victim' | 'victor'> = {
  kind: 'beheading',
  victorUnknown: false,
  partners: [],
  bystanders: [],
  holyGround: false,
  backstory: false,
  ranged: false,
  choices: {},
};

type DeadlyEnding = Extract<Ending, { outcome: 'beheaded' }>;

/**
 * Plays a Game out in yearly rounds. Each round pairs those who remain at random, and a victor
 * carries the wounds, the spending and the Quickening into the next. All plays share one seed.
 */
export class Tournament {
  private readonly swordplay: Playable;
  private readonly referee: SimulationReferee;
  private readonly draw: Draw;
  private beheadings = 0;

  constructor(
    private readonly rules: Rules,
    private readonly start: Point,
    private readonly seed: string,
  ) {
    this.swordplay = assertPlayable(rules.ruleset);
    this.referee = new SimulationReferee(seed);
    this.draw = new Dice({ seed, supplied: {}, fresh: [] }).stream('pairings');
  }

  /** Returns the last one left. There is none if the last Quickening ends its victor too. */
  *play(cast: readonly CastMember[]): Simulation<CastMember | undefined> {
    let remaining = cast;
    for (let year = 0; remaining.length > 1; year++) {
      const point = shiftYears(this.start, year);
      const survivors: CastMember[] = [];
      for (const pair of chunk(shuffle(this.draw, remaining), 2)) {
        survivors.push(...(pair.length === 2 ? this.fight(pair, point) : pair));
        yield;
      }
      remaining = survivors;
    }
    return remaining[0];
  }

  /** Returns the victor as the beheading leaves them, if they are still in the Game. */
  private fight(pair: readonly CastMember[], point: Point): CastMember[] {
    const { rules, swordplay } = this;
    const sides = pair.map((member) => ({ member, fighter: toFighter(rules, member, point) }));
    const bout = this.playBout(
      sides.map(({ fighter }) => swordplay.formOf(fighter, rules.options)),
    );
    const cast = sides.map(({ member, fighter }) => {
      const sheet = swordplay.sheetAfter(bout, fighter);
      return { ...member, state: { ...member.state, sheet, lastDeedAt: point } };
    });

    const ending = bout.ending?.outcome === 'beheaded' ? bout.ending : this.drawLots(pair);
    const { victim, victor, destroyed } = ending;
    // C6: a destroyed body is a beheading with no victor.
    const facts = { ...NOBODY_ELSE_NEAR, victim, victor: destroyed ? null : victor };
    const dice = { seed: `${this.seed} ${this.beheadings++}`, supplied: {}, fresh: [] };
    // With `again`, a ruleset that would ask the Storyteller for a choice goes on without one.
    const beheading = { ...rules, facts, point, cast, dice, again: true };
    return cast
      .filter(({ id }) => id === victor)
      .map((member) => ({ ...member, state: stateAfter(beheading, member) }))
      .filter(({ state }) => state.status === 'alive' && state.kind === 'immortal');
  }

  private playBout([a, b]: readonly unknown[]): Bout {
    const { swordplay, referee } = this;
    for (let attempt = 1; ; attempt++) {
      const bout = swordplay.open(referee, a, b);
      playOut(swordplay, bout, () => referee);
      if (bout.ending?.outcome === 'beheaded' || attempt === ATTEMPTS) return bout;
    }
  }

  private drawLots(pair: readonly CastMember[]): DeadlyEnding {
    const [victor = '', victim = ''] = shuffle(this.draw, pair).map(({ id }) => id);
    return { outcome: 'beheaded', victor, victim };
  }
}
