import { sumBy } from 'es-toolkit/math';
import { fromKeys, keysOf } from '../../../../objects.js';
import {
  areFoes,
  bothSwordsDice,
  dodgeDice,
  isDown,
  swordDice,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import { pointsToHasten, pointsToHeal } from './healing.js';
import { ATTACKS, DECLARATIONS, DEFENCES, type DeclaredMove, type Defence } from './moves.js';

/** Sets of moves as bit masks. Each mask's list is built once, since the odds ask on every move. */
class MoveMasks<Name extends string> {
  readonly bit: Readonly<Record<Name, number>>;
  private readonly lists = new Map<number, readonly Name[]>();

  constructor(private readonly names: readonly Name[]) {
    this.bit = fromKeys(names, (name) => 1 << names.indexOf(name));
  }

  /** The moves in `mask`, in the order of `names`. */
  list(mask: number): readonly Name[] {
    const cached = this.lists.get(mask);
    if (cached) return cached;
    const list = this.names.filter((name) => mask & this.bit[name]);
    this.lists.set(mask, list);
    return list;
  }
}

const declarations = new MoveMasks(keysOf(DECLARATIONS));
const defences = new MoveMasks(keysOf(DEFENCES));
const MOVE = declarations.bit;
const DEFENCE = defences.bit;
const TWO_SWORD_ATTACKS = MOVE['both-swords'] | MOVE['both-at-neck'];
const ONE_SWORD_ATTACKS = sumBy([...ATTACKS.keys()], (name) => MOVE[name]) & ~TWO_SWORD_ATTACKS;

export function availableDeclarations(
  bout: GatheringBout,
  duellist: Duellist,
): readonly DeclaredMove[] {
  const fighting = isDown(duellist) ? 0 : fightingMask(bout, duellist);
  return declarations.list(MOVE.rest | healingMask(duellist) | fighting);
}

/** The list always ends with `no-defence`. */
export function availableDefences(duellist: Duellist): readonly Defence[] {
  const move = duellist.intent?.move ?? 'wait';
  const ready = ATTACKS.has(move) || move === 'wait' || move === 'use-proficiency';
  let mask = DEFENCE['no-defence'];
  if ((ready || move === 'guard') && swordDice(duellist) > 0) {
    mask |= DEFENCE.block | (duellist.openSince === null ? DEFENCE.parry : DEFENCE['inside-parry']);
  }
  if ((ready || move === 'dodge') && dodgeDice(duellist) > 0) mask |= DEFENCE.dodge;
  return defences.list(mask);
}

function healingMask(duellist: Duellist): number {
  const { health, roundsDead, roundsToConcentrate } = duellist;
  if (health.damage === 0) return 0;
  if (roundsDead > 0) return pointsToHasten(duellist) > 0 ? MOVE['hasten-revival'] : 0;
  let mask = pointsToHeal(duellist, 'ordinary') > 0 ? MOVE.heal : 0;
  if (health.poison > 0 && pointsToHeal(duellist, 'poison') > 0) mask |= MOVE['heal-poison'];
  if (roundsToConcentrate > 0) return mask | MOVE.concentrate;
  const curable = health.aggravated > 0 && pointsToHeal(duellist, 'aggravated') > 0;
  return curable ? mask | MOVE['heal-aggravated'] : mask;
}

function fightingMask({ duellists }: GatheringBout, duellist: Duellist): number {
  const { form, blades, temporary } = duellist;
  let mask = MOVE.wait;
  if (duellists.some((other) => isDown(other) && areFoes(duellist, other))) mask |= MOVE.behead;
  if (swordDice(duellist) > 0) mask |= ONE_SWORD_ATTACKS | MOVE.guard;
  if (form.bothSwordsDamage !== null && bothSwordsDice(duellist) > 0) mask |= TWO_SWORD_ATTACKS;
  if (dodgeDice(duellist) > 0) mask |= MOVE.dodge;
  if (temporary < form.limit && blades.some(({ stored }) => stored > 0)) mask |= MOVE.draw;
  if (form.firstProficiency !== null) mask |= MOVE['use-proficiency'];
  return mask;
}
