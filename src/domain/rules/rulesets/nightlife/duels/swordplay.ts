import { cloneJson } from '../../../../json/clone-json.js';
import { landKillingBlow, landWound } from '../../../duelling/endings.js';
import { FighterScene } from '../../../duelling/fighter-scene.js';
import type { Referee } from '../../../duelling/referee.js';
import { SILENT_REFEREE } from '../../../duelling/referees.js';
import type { Awaited, Condition, Fighter, Move, Swordplay } from '../../../duelling/swordplay.js';
import { parseDetails } from '../../../duelling/table-moves.js';
import type { Ruleset } from '../../../ruleset.js';
import type { NightlifeSheet } from '../sheet.js';
import { weaponSkillOf } from '../skills.js';
import { cut, LAST_FRESH_ROUND, shoot, SWORDPLAY_RULE } from './blows.js';
import {
  canAct,
  foesOf,
  getDuellist,
  isUp,
  nextToAct,
  type Duellist,
  type NightlifeBout,
} from './bout.js';
import { conditionOf, type DuelScene } from './duel-scene.js';
import { letsGo, stepIn } from './interference.js';
import { detailsSchema, MOVES, ROLLS, TAKES, type Details } from './moves.js';
import { choose } from './policy.js';
import {
  changeGround,
  checkWill,
  endRound,
  HOLY_GROUND,
  punishAttackOnMortal,
  usePowerMove,
} from './shared-rules.js';
import { addDuellist, noteAttemptToBreakOff, pickVictim } from './turns.js';

/** N15: a refereed duel. It runs the ruleset's own actions on each fighter, as the table's does. */
export class NightlifeSwordplay implements Swordplay<
  NightlifeSheet,
  object,
  Duellist,
  NightlifeBout,
  Details
> {
  readonly rule = SWORDPLAY_RULE;
  readonly optIn = true;
  readonly moves = MOVES;
  readonly rolls = ROLLS;
  readonly details = detailsSchema;
  readonly choose = choose;

  constructor(private readonly ruleset: Ruleset<NightlifeSheet>) {}

  detailsOf(move: string): readonly string[] {
    return TAKES[move] ?? [];
  }

  formOf(fighter: Fighter<NightlifeSheet>, options: object): Duellist {
    const [, skill] = weaponSkillOf(fighter.sheet);
    const turns = { initiative: 0, actedIn: 0, trustsLuck: false };
    return { ...fighter, options, madeIn: {}, state: {}, skill, ...turns };
  }

  open(referee: Referee, a: Duellist, b: Duellist): NightlifeBout {
    referee.step(this.rule, () => `${a.name} and ${b.name} draw their swords.`);
    const bout: NightlifeBout = { round: 1, ending: null, holyGround: false, seats: [] };
    for (const form of [a, b]) addDuellist(referee, bout, form);
    return bout;
  }

  join(referee: Referee, bout: NightlifeBout, newcomer: Duellist): void {
    const scene = this.sceneOf(referee, bout, addDuellist(referee, bout, newcomer));
    changeGround(scene);
    stepIn(scene);
  }

  awaiting(bout: NightlifeBout): Awaited[] {
    if (bout.ending) return [];
    // If nobody can act, the first fighter waits, so that time passes.
    const next = (nextToAct(bout) ?? bout.seats[0]) as Duellist;
    const options = canAct(next) ? this.optionsOf(bout, next) : ['wait'];
    return [{ character: next.id, options }];
  }

  move(referee: Referee, bout: NightlifeBout, made: Move<Details>): void {
    const { character, move, details = {} } = made;
    const given = parseDetails(move, this.detailsOf(move), details);
    const mover = getDuellist(bout, character);
    if (move === 'use-power') {
      usePowerMove.perform(this.sceneOf(referee, bout, mover), given);
    } else {
      const victim = move === 'wait' ? null : pickVictim(bout, mover, made);
      mover.actedIn = bout.round;
      mover.trustsLuck = details.luck ?? false;
      if (victim) this.attack(referee, bout, move, mover, victim);
      else if (isUp(mover)) referee.step(this.rule, () => `${mover.name} waits.`);
    }
    if (!bout.ending && !nextToAct(bout)) this.nextRound(referee, bout);
  }

  breakOff(referee: Referee, bout: NightlifeBout, trying: readonly string[]): void {
    if (trying.length < bout.seats.length) noteAttemptToBreakOff(bout, trying);
    const free = bout.seats.map((seat) =>
      letsGo(this.sceneOf(referee, bout, seat), trying.includes(seat.id)),
    );
    if (free.every(Boolean)) bout.ending = { outcome: 'broken-off' };
  }

  changeGround(referee: Referee, bout: NightlifeBout, holy: boolean): void {
    bout.holyGround = holy;
    if (holy) referee.step(HOLY_GROUND.rule, () => HOLY_GROUND.text);
    for (const seat of bout.seats) changeGround(this.sceneOf(referee, bout, seat));
  }

  mayBehead(referee: Referee, bout: NightlifeBout, character: string, victim: string): boolean {
    return this.mayStrike(referee, bout, getDuellist(bout, character), getDuellist(bout, victim));
  }

  isKeptOut(bout: NightlifeBout, character: string): boolean {
    return getDuellist(bout, character).state.shutOut ?? false;
  }

  conditionOf(bout: NightlifeBout, character: string): Condition {
    const duellist = getDuellist(bout, character);
    const { sheet } = duellist;
    const scene = this.sceneOf(SILENT_REFEREE, bout, duellist);
    return { ...conditionOf(sheet, scene), pools: { ...sheet.quickening } };
  }

  sheetAfter(bout: NightlifeBout, { id }: Fighter): NightlifeSheet {
    return cloneJson(getDuellist(bout, id).sheet);
  }

  private optionsOf(bout: NightlifeBout, duellist: Duellist): string[] {
    const foes = foesOf(bout, duellist);
    const options = foes.every(isUp) ? [] : ['behead'];
    if (foes.some(isUp)) options.push('attack', 'use-ranged-weapon');
    if (usePowerMove.offered(this.sceneOf(SILENT_REFEREE, bout, duellist)))
      options.push('use-power');
    return [...options, 'wait'];
  }

  private attack(
    referee: Referee,
    bout: NightlifeBout,
    move: string,
    attacker: Duellist,
    victim: Duellist,
  ): void {
    if (!this.mayStrike(referee, bout, attacker, victim)) return;
    const scene = this.sceneOf(referee, bout, attacker);
    if (move === 'behead') {
      const narrate = (): void =>
        scene.step('C6', `${attacker.name} takes the head of ${victim.name}.`);
      return landKillingBlow(referee, bout, { attacker, victim, narrate });
    }
    const target = { duellist: victim, scene: this.sceneOf(referee, bout, victim) };
    const wounds = (move === 'attack' ? cut : shoot)({ duellist: attacker, scene }, target);
    punishAttackOnMortal(scene, target.scene);
    if (wounds) landWound(referee, bout, { attacker, victim }, !isUp(victim));
  }

  /** N9: on holy ground, one immortal strikes another only after a Will check. */
  private mayStrike(referee: Referee, bout: NightlifeBout, by: Duellist, at: Duellist): boolean {
    if (!bout.holyGround || by.mortal || at.mortal) return true;
    return checkWill(this.sceneOf(referee, bout, by));
  }

  private nextRound(referee: Referee, bout: NightlifeBout): void {
    for (const seat of bout.seats) {
      // Whoever fell in this round stays down, so that a foe has a turn to act.
      const holdsWounds = seat.state.felledIn === bout.round;
      endRound(this.sceneOf(referee, bout, seat), { holdsWounds });
    }
    bout.round += 1;
    referee.step(this.rule, () => `Round ${bout.round} begins.`);
    if (bout.round === LAST_FRESH_ROUND + 1)
      referee.ruling(this.rule, () => 'The fighters tire, and blows bite deeper with every round.');
  }

  private sceneOf(referee: Referee, bout: NightlifeBout, duellist: Duellist): DuelScene {
    return new FighterScene(this.ruleset, referee, bout, duellist);
  }
}
