import { fromKeys } from '../../../../objects.js';
import type { Throw } from '../../../dice/dice.js';
import type { Fighter } from '../../../duelling/swordplay.js';
import { artBonusesUpTo, prowessBonus, strengthBonus } from '../combat.js';
import { damageByPace, damageThreshold, type Damage } from '../health.js';
import { normalizeName, type PalladiumSheet } from '../sheet.js';
import { BASIC_BONUSES, NO_DUEL_BONUSES, SWORD_BONUSES, type Bonus } from '../tables/combat.js';
import { FREE_POWERS, type PowerSlug } from '../tables/powers.js';

const DEFAULTS = { damage: '1d8', sdc: 100, punch: 4, balance: 50 } as const;
const POWER_GAINS = { ps: 20, pp: 10 } as const;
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

export type Bonuses = Readonly<Record<Bonus, number>>;

/** The figures that a duel reads from a sheet. The keys are stored with the duel. */
export interface CombatStats extends Pick<Fighter, 'id' | 'slug' | 'name' | 'side'> {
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
  /** The limit of regeneration within a duel, in which slower wounds do not heal. */
  readonly mendable: Damage;
  readonly threshold: number;
  readonly quickening: PalladiumSheet['quickening'];
  /** The bought powers, without the free ones. */
  readonly powers: readonly PowerSlug[];
}

export function toCombatStats(fighter: Fighter<PalladiumSheet>): CombatStats {
  const { id, slug, name, side, sheet } = fighter;
  const { attributes, combat, hitPoints, sdc } = sheet;
  const { slow, lingering } = damageByPace(sheet);
  const moves = specialMoves(sheet);
  const kicks = moves.map((move) => Number(/kick.*\b1d(\d\d?)\b/i.exec(move)?.[1] ?? 0));
  const unarmedDie = Math.max(DEFAULTS.punch, ...kicks);
  return {
    id,
    slug,
    name,
    side,
    armed: fromKeys(SWORD_BONUSES, (key) => combat.sword[key]),
    unarmed: { ...fromKeys(BASIC_BONUSES, (key) => combat.handToHand[key]), ...NO_DUEL_BONUSES },
    weapons: sheet.weapons.map(parseWeapon),
    bareHands: parseWeapon({ name: 'bare hands', damage: `1d${unarmedDie}` }),
    initiative:
      Object.entries(sheet.bonuses).find(([key]) => normalizeName(key) === 'initiative')?.[1] ?? 0,
    strength: strengthBonus(attributes.ps),
    strengthGain: strengthBonus(attributes.ps + POWER_GAINS.ps) - strengthBonus(attributes.ps),
    prowessGain: prowessBonus(attributes.pp + POWER_GAINS.pp) - prowessBonus(attributes.pp),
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
    powers: sheet.powers.filter((power) => !FREE_POWERS.includes(power)),
  };
}

function parseWeapon(weapon: PalladiumSheet['weapons'][number]): Weapon {
  const { name, damage = '', sdc = DEFAULTS.sdc } = weapon;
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
