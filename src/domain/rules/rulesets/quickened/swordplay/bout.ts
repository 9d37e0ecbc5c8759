import { fromKeys } from '../../../../objects.js';
import type { Fighter } from '../../../duelling/swordplay.js';
import { dotsIn } from '../../../sheets/traits.js';
import { INCAPACITATED } from '../../world-of-darkness/health.js';
import type { PoolName, Pools } from '../../world-of-darkness/swordplay/book.js';
import type {
  Duellist as PoolDuellist,
  Identity,
  PoolBout,
} from '../../world-of-darkness/swordplay/bout.js';
import { MAX_DOTS, PHYSICAL, type Physical, type QuickenedSheet } from '../sheet.js';
import { DAMAGE_BONUS } from '../tables.js';
import { artifactDice } from '../traits.js';

/** A fighter's figures at the start of a duel. They never change during the duel. */
export interface CombatStats extends Identity {
  readonly attributes: Readonly<Record<Physical, number>>;
  /** Each pool's dice, apart from the dots of its physical attribute. */
  readonly otherDice: Readonly<Record<PoolName, number>>;
  readonly quickening: Readonly<QuickenedSheet['quickening']>;
  readonly willpower: number;
  readonly damage: number;
  readonly thisScene: Readonly<QuickenedSheet['thisScene']>;
}

export interface Duellist extends PoolDuellist {
  readonly form: CombatStats;
  readonly boosts: Record<Physical, number>;
  temporary: number;
  willpower: number;
  /** Q3: the successes that were bought before the duel, and are not used yet. */
  successes: number;
  unconscious: boolean;
  /** Q3: a point has been spent on a dot in this round. */
  boosted: boolean;
}

/** Stored as JSON, so no key may be renamed, here or in the nested objects. */
export type QuickenedBout = PoolBout<Duellist>;

const ATTRIBUTE_OF = {
  sword: 'dexterity',
  dodge: 'dexterity',
  damage: 'strength',
  soak: 'stamina',
} as const;

export const pools: Pools<Duellist> = {
  isDown: ({ health, unconscious }) => unconscious || health.damage >= INCAPACITATED,
  dice: (duellist, pool) =>
    duellist.form.otherDice[pool] +
    (pool === 'initiative' ? 0 : ratingOf(duellist, ATTRIBUTE_OF[pool])),
};

/** A physical attribute with its boosts. */
export function ratingOf({ form, boosts }: Duellist, attribute: Physical): number {
  return Math.min(form.attributes[attribute] + boosts[attribute], MAX_DOTS);
}

export function toCombatStats(fighter: Fighter<QuickenedSheet>): CombatStats {
  const { id, slug, name, side, mortal, sheet } = fighter;
  const granted = (trait: string): number => artifactDice(sheet, trait);
  const ability = (trait: string): number => (dotsIn(sheet.abilities, trait) ?? 0) + granted(trait);
  return {
    id,
    slug,
    name,
    side,
    ...(mortal && { mortal }),
    attributes: fromKeys(PHYSICAL, (attribute) => sheet.attributes[attribute]),
    otherDice: {
      initiative: sheet.attributes.wits + granted('wits') + ability('alertness'),
      sword: granted('dexterity') + ability('melee'),
      dodge: granted('dexterity') + ability('dodge'),
      damage: granted('strength') + (sheet.damageBonus ?? DAMAGE_BONUS),
      soak: granted('stamina'),
    },
    quickening: sheet.quickening,
    willpower: sheet.willpower.current,
    damage: sheet.health.damage,
    thisScene: sheet.thisScene,
  };
}
