import {
  areFoes,
  bothSwordsDice,
  dodgeDice,
  isDown,
  swordDice,
  type Duellist,
  type GatheringBout,
} from './bout.js';
import { ATTACKS, DECLARATIONS, DEFENCES, type DeclaredMove, type Defence } from './moves.js';
import { pointsToHasten, pointsToHeal } from './points.js';

/**
 * Sets of moves as bits, so that the odds find each list of options again and do not build it.
 * A list keeps the order of the table.
 */
class Menu<Name extends string> {
  private readonly names: readonly Name[];
  private readonly lists = new Map<number, readonly Name[]>();

  constructor(table: Readonly<Record<Name, string>>) {
    this.names = Object.keys(table) as Name[];
  }

  bits(...names: readonly Name[]): number {
    return names.reduce((bits, name) => bits | (1 << this.names.indexOf(name)), 0);
  }

  list(bits: number): readonly Name[] {
    const known = this.lists.get(bits);
    if (known) return known;
    const list = this.names.filter((name) => bits & this.bits(name));
    this.lists.set(bits, list);
    return list;
  }
}

const declarations = new Menu(DECLARATIONS);
const BOTH_SWORDS = declarations.bits('both-swords', 'both-at-neck');
const SWORDPLAY = declarations.bits(...ATTACKS.keys(), 'guard') & ~BOTH_SWORDS;
const BEHEAD = declarations.bits('behead');
const CONCENTRATE = declarations.bits('concentrate');
const REST = declarations.bits('rest');
const WAIT = declarations.bits('wait');
const KEEP_DODGING = declarations.bits('dodge');
const HEAL = declarations.bits('heal');
const HEAL_POISON = declarations.bits('heal-poison');
const HEAL_AGGRAVATED = declarations.bits('heal-aggravated');
const HASTEN = declarations.bits('hasten-revival');
const DRAW = declarations.bits('draw');
const PROFICIENCY = declarations.bits('use-proficiency');

const defences = new Menu(DEFENCES);
const FROM_OUTSIDE = defences.bits('parry', 'block');
const FROM_INSIDE = defences.bits('inside-parry', 'block');
const DODGE = defences.bits('dodge');
const NO_DEFENCE = defences.bits('no-defence');

export function availableDeclarations(
  bout: GatheringBout,
  duellist: Duellist,
): readonly DeclaredMove[] {
  return declarations.list(
    REST | recoveries(duellist) | (isDown(duellist) ? 0 : actions(bout, duellist)),
  );
}

/** The last is always to make no defence. */
export function availableDefences(duellist: Duellist): readonly Defence[] {
  const move = duellist.intent?.move ?? 'wait';
  const ready = ATTACKS.has(move) || move === 'wait' || move === 'use-proficiency';
  let bits = NO_DEFENCE;
  if ((ready || move === 'guard') && swordDice(duellist) > 0) {
    bits |= duellist.openSince === null ? FROM_OUTSIDE : FROM_INSIDE;
  }
  if ((ready || move === 'dodge') && dodgeDice(duellist) > 0) bits |= DODGE;
  return defences.list(bits);
}

function recoveries(duellist: Duellist): number {
  const { health, roundsDead, roundsToConcentrate } = duellist;
  if (health.damage === 0) return 0;
  if (roundsDead > 0) return pointsToHasten(duellist) > 0 ? HASTEN : 0;
  let bits = pointsToHeal(duellist, 'ordinary') > 0 ? HEAL : 0;
  if (health.poison > 0 && pointsToHeal(duellist, 'poison') > 0) bits |= HEAL_POISON;
  if (roundsToConcentrate > 0) return bits | CONCENTRATE;
  return health.aggravated > 0 && pointsToHeal(duellist, 'aggravated') > 0
    ? bits | HEAL_AGGRAVATED
    : bits;
}

function actions({ duellists }: GatheringBout, duellist: Duellist): number {
  const { form, blades, temporary } = duellist;
  let bits = WAIT;
  if (duellists.some((other) => isDown(other) && areFoes(duellist, other))) bits |= BEHEAD;
  if (swordDice(duellist) > 0) bits |= SWORDPLAY;
  if (form.bothSwordsDamage !== null && bothSwordsDice(duellist) > 0) bits |= BOTH_SWORDS;
  if (dodgeDice(duellist) > 0) bits |= KEEP_DODGING;
  if (temporary < form.limit && blades.some(({ stored }) => stored > 0)) bits |= DRAW;
  if (form.firstProficiency !== null) bits |= PROFICIENCY;
  return bits;
}
