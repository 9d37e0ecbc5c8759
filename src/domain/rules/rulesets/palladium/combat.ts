import { union } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { fromKeys } from '../../../objects.js';
import type { Stated } from '../../sheets/partial-sheet.js';
import { LIMITS, normalizeName, type PalladiumSheet } from './sheet.js';
import {
  ARTS,
  BASIC_BONUSES,
  NO_DUEL_BONUSES,
  SWORD_BONUSES,
  SWORD_LEVELS,
  type Art,
  type Bonus,
  type LevelBonuses,
} from './tables/combat.js';

const STARTING_ATTACKS = 2;

type Combat = PalladiumSheet['combat'];

export function findArt(style: string): Art | undefined {
  return Object.values(ARTS).find((art) => normalizeName(art.style) === normalizeName(style));
}

export function artBonusesUpTo(style: string, level: number): LevelBonuses[] {
  return findArt(style)?.levels.filter((row) => row.level <= level) ?? [];
}

/** The host system's bonus to damage, as the appendix has it: +2 at P.S. 17. */
export function strengthBonus(ps: number): number {
  return Math.max(0, ps - 15);
}

/** The host system's bonus to strike, parry and dodge: +1 at P.P. 17, and +2 at 19. */
export function prowessBonus(pp: number): number {
  return Math.max(0, Math.floor((pp - 14) / 2));
}

/** Fills the bonuses that are not stated from P.S., P.P. and the tables of W.P. Sword and Tao. */
export function createCombat(
  stated: Stated<Combat> = {},
  characterLevel: number,
  { ps, pp }: PalladiumSheet['attributes'],
): Combat {
  const { style = 'Basic', level = characterLevel } = stated.handToHand ?? {};
  const art = artBonusesUpTo(style, level);
  const prowess = prowessBonus(pp);
  const handToHand = {
    style,
    level,
    attacks: STARTING_ATTACKS,
    strike: prowess,
    parry: prowess,
    dodge: prowess,
    roll: 0,
    damage: strengthBonus(ps),
    moves: art.flatMap(({ moves = [] }) => moves),
  };
  addBonuses(handToHand, BASIC_BONUSES, art);
  Object.assign(handToHand, stated.handToHand);

  const swordLevel = stated.sword?.level ?? characterLevel;
  const rows = Array.from({ length: swordLevel }, (_, index) => swordBonusesAt(index + 1)).flat();
  const bonuses = { ...fromKeys(BASIC_BONUSES, (key) => handToHand[key]), ...NO_DUEL_BONUSES };
  addBonuses(bonuses, SWORD_BONUSES, rows);
  const sword = { level: swordLevel, ...bonuses, moves: [], ...stated.sword };
  return { handToHand, sword, proficiencies: stated.proficiencies ?? [] };
}

export function raiseSword({ sword }: Combat): void {
  if (sword.level === LIMITS.skillLevel) return;
  sword.level += 1;
  addBonuses(sword, SWORD_BONUSES, swordBonusesAt(sword.level));
}

/** The rulebook has level bonuses only for Tao, and Tao's bonuses also count with the sword. */
export function setHandToHandLevel({ handToHand, sword }: Combat, level: number): void {
  if (level > LIMITS.skillLevel) return;
  handToHand.level = level;
  const rows = artBonusesUpTo(handToHand.style, level).filter((row) => row.level === level);
  addBonuses(handToHand, BASIC_BONUSES, rows);
  addBonuses(sword, BASIC_BONUSES, rows);
  const gained = rows.flatMap(({ moves = [] }) => moves);
  handToHand.moves = union(handToHand.moves, gained).slice(0, LIMITS.list);
}

function swordBonusesAt(level: number): readonly LevelBonuses[] {
  const beyondTable = SWORD_LEVELS.every((row) => row.level < level);
  return SWORD_LEVELS.filter((row) => (beyondTable ? level % 2 === 1 : row.level === level));
}

function addBonuses<Key extends Bonus>(
  bonuses: Record<Key, number>,
  keys: readonly Key[],
  rows: readonly LevelBonuses[],
): void {
  for (const key of keys) {
    const gain = sumBy(rows, (row) => row[key] ?? 0);
    bonuses[key] = Math.min(bonuses[key] + gain, LIMITS.bonus);
  }
}
