import { fromKeys } from '../../../../objects.js';
import type { Throw } from '../../../dice/dice.js';
import type { Fighter } from '../../../duelling/swordplay.js';
import { artBonusesUpTo, prowessBonus, strengthBonus } from '../combat.js';
import { damageByPace, damageThreshold, type Damage } from '../health.js';
import { isBackfiring, saveBonus } from '../modifiers.js';
import { findBonus, normalizeName, type PalladiumSheet } from '../sheet.js';
import {
  BASIC_BONUSES,
  NO_DUEL_BONUSES,
  SWORD_BONUSES,
  WEAPON_SDC,
  type Bonus,
} from '../tables/combat.js';
import type { Limb } from '../tables/health.js';
import { ATTRIBUTE_POWERS } from '../tables/ongoing.js';
import { FREE_POWERS, type PowerSlug } from '../tables/powers.js';
import { ART_ATTACKS, type ArtAttack } from './moves.js';

const DEFAULTS = { damage: '1d8', punch: 4, balance: 50 } as const;
const BALANCE_SKILLS = ['acrobatics', 'gymnastics'];
/** A natural roll that no d20 can reach. */
const NEVER = 21;

export interface Weapon {
  readonly name: string;
  readonly dice: Throw;
  readonly plus: number;
  readonly times: number;
  readonly sdc: number;
}

/** The bare hands of a fighter who cannot kick. */
export const FISTS = toBareHands([]);

export type Bonuses = Readonly<Record<Bonus, number>>;

/** The figures that a duel reads from a sheet. The keys are stored, so later ones are optional. */
export interface CombatStats
  extends
    Pick<Fighter, 'id' | 'slug' | 'name' | 'side' | 'mortal'>,
    Pick<PalladiumSheet, 'ongoing'> {
  readonly armed: Bonuses;
  readonly unarmed: Bonuses;
  readonly weapons: readonly Weapon[];
  readonly bareHands: Weapon;
  readonly initiative: number;
  /** The P.S. damage bonus, for locked blades. */
  readonly strength: number;
  /** What Extraordinary Strength and Prowess add to the bonuses. */
  readonly strengthGain: number;
  readonly prowessGain: number;
  /** The lowest natural rolls for a critical strike, a stun and a death blow. */
  readonly critical: number;
  readonly stun: number;
  readonly deathBlow: number;
  /** The percent chance of keeping balance, which is 0 without the skill. */
  readonly balance: number;
  readonly opening: Damage;
  readonly full: Damage;
  /** The health once all ordinary wounds have closed. */
  readonly mendable: Damage;
  /** The open wounds from fire, electricity and magic. */
  readonly slow?: Damage;
  readonly threshold: number;
  readonly quickening: PalladiumSheet['quickening'];
  /** The bought powers, without the free ones. */
  readonly powers: readonly PowerSlug[];
  /** The bonus to save against psionics. */
  readonly save?: number;
  readonly backfires?: boolean;
  /** Left out if none is lost. */
  readonly lostLimbs?: readonly Limb[];
  /** The attacks of a martial art that the fighter knows, each with its own bonus to strike. */
  readonly artAttacks?: Readonly<Partial<Record<ArtAttack, number>>>;
}

export function toCombatStats(fighter: Fighter<PalladiumSheet>): CombatStats {
  const { id, slug, name, side, sheet, mortal } = fighter;
  const { attributes, combat, hitPoints, sdc } = sheet;
  const { slow, lingering } = damageByPace(sheet);
  const moves = specialMoves(sheet);
  const { lostLimbs } = sheet.wounds;
  return {
    id,
    slug,
    name,
    side,
    mortal,
    armed: fromKeys(SWORD_BONUSES, (key) => combat.sword[key]),
    unarmed: { ...fromKeys(BASIC_BONUSES, (key) => combat.handToHand[key]), ...NO_DUEL_BONUSES },
    weapons: sheet.weapons.map(parseWeapon),
    bareHands: toBareHands(moves),
    initiative: findBonus(sheet, 'initiative'),
    strength: strengthBonus(attributes.ps),
    strengthGain:
      strengthBonus(attributes.ps + ATTRIBUTE_POWERS.ps.gain) - strengthBonus(attributes.ps),
    prowessGain:
      prowessBonus(attributes.pp + ATTRIBUTE_POWERS.pp.gain) - prowessBonus(attributes.pp),
    critical: Math.min(20, minNaturalRoll(moves, /critical/i)),
    stun: minNaturalRoll(moves, /knock-?out|stun/i),
    deathBlow: minNaturalRoll(moves, /death ?blow/i),
    balance: balancePercent(sheet),
    opening: { sdc: sdc.current, hitPoints: hitPoints.current },
    full: { sdc: sdc.max, hitPoints: hitPoints.max },
    mendable: {
      sdc: sdc.max - slow.sdc - lingering.sdc,
      hitPoints: hitPoints.max - slow.hitPoints - lingering.hitPoints,
    },
    threshold: damageThreshold(sheet),
    quickening: { ...sheet.quickening },
    powers: mortal ? [] : sheet.powers.filter((power) => !FREE_POWERS.includes(power)),
    slow,
    ongoing: sheet.ongoing,
    save: saveBonus(sheet, 'psionics'),
    backfires: isBackfiring(sheet),
    lostLimbs: lostLimbs.length > 0 ? [...lostLimbs] : undefined,
    artAttacks: toArtAttacks(moves),
  };
}

/** The largest figure that `pattern` finds in the special moves, or 0. */
function bestFigure(moves: readonly string[], pattern: RegExp): number {
  return Math.max(0, ...moves.map((move) => Number(pattern.exec(move)?.[1] ?? 0)));
}

function toBareHands(moves: readonly string[]): Weapon {
  const sides = Math.max(DEFAULTS.punch, bestFigure(moves, /kick.*\b1d(\d\d?)\b/i));
  const plus = bestFigure(moves, /\+(\d\d?) damage with kicks/i);
  return parseWeapon({ name: 'bare hands', damage: `1d${sides}+${plus}` });
}

function toArtAttacks(moves: readonly string[]): CombatStats['artAttacks'] {
  const known = ART_ATTACKS.filter((attack) =>
    moves.some((move) => normalizeName(move).startsWith(normalizeName(attack))),
  );
  if (known.length === 0) return undefined;
  const toThrow = bestFigure(moves, /\+(\d\d?) to throw/i);
  return fromKeys(known, (attack) => (attack === 'body-throw' ? toThrow : 0));
}

function parseWeapon(weapon: PalladiumSheet['weapons'][number]): Weapon {
  const { name, damage = '', sdc = WEAPON_SDC } = weapon;
  const pattern = /\b([1-9]\d?)?d([1-9]\d{0,2})(?:[x*×](\d{1,3}))?([+-]\d{1,3})?/i;
  const read =
    pattern.exec(damage.replace(/\s*([x*×+-])\s*/gi, '$1')) ?? pattern.exec(DEFAULTS.damage);
  const [, count = 1, sides, times = 1, plus = 0] = read ?? [];
  const dice = { count: Number(count), sides: Number(sides) };
  return { name, dice, plus: Number(plus), times: Number(times), sdc };
}

/** The moves on the sheet, and those that its level of Tao grants even if they are not listed. */
function specialMoves({ combat: { handToHand, sword } }: PalladiumSheet): string[] {
  const rows = artBonusesUpTo(handToHand.style, handToHand.level);
  return [...handToHand.moves, ...sword.moves, ...rows.flatMap(({ moves = [] }) => moves)];
}

function minNaturalRoll(moves: readonly string[], kind: RegExp): number {
  const rolls = moves
    .filter((move) => kind.test(move))
    .map((move) => Number(/\b(1\d|20)\b/.exec(move)?.[1] ?? NEVER));
  return Math.min(NEVER, ...rolls);
}

function balancePercent({ skills }: PalladiumSheet): number {
  const known = skills.filter(({ name }) => BALANCE_SKILLS.includes(normalizeName(name)));
  return Math.max(0, ...known.map(({ percent = DEFAULTS.balance }) => percent));
}
