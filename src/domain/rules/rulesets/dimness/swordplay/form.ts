import type { Fighter } from '../../../duelling/swordplay.js';
import type { DimnessOptions } from '../options.js';
import { hasQuickening, type DimnessSheet, type Health } from '../sheet.js';
import { completeBonds, swordDice, type SwordDice } from '../sword.js';
import { diceFor, levelsIgnored, workingGifts } from '../traits.js';

/** The dice of a fighter's rolls, with gifts and before wounds. */
export type Pools = Readonly<
  Record<'blade' | 'dodge' | 'strength' | 'stamina' | 'levelsIgnored', number>
>;

/** A fighter's figures. Nothing in them depends on what the rulebook keeps from players. */
export interface Form extends Pick<Fighter, 'id' | 'slug' | 'name' | 'side'> {
  /** False for a fighter with no Quickening, who neither heals, revives nor spends. */
  readonly immortal: boolean;
  readonly rating: number;
  readonly points: number;
  readonly wits: number;
  readonly pools: Pools;
  /** The pools of a move on which Willpower is spent. */
  readonly willedPools: Pools;
  readonly willpower: DimnessSheet['willpower'];
  readonly health: Health;
  readonly healingRounds: number;
  /** The bonded weapons, in the order in which they are drawn. */
  readonly bonds: readonly string[];
  readonly bond: SwordDice;
  readonly isBondAggravated: boolean;
}

export function formOf(fighter: Fighter<DimnessSheet>, options: DimnessOptions): Form {
  const { id, slug, name, side, sheet, mortal } = fighter;
  const immortal = !mortal && hasQuickening(sheet);
  return {
    ...{ id, slug, name, side, immortal },
    ...sheet.quickening,
    wits: diceFor(sheet, ['wits']),
    pools: poolsOf(sheet, false),
    willedPools: poolsOf(sheet, true),
    willpower: sheet.willpower,
    health: sheet.health,
    healingRounds: sheet.healingRounds ?? 0,
    bonds: immortal ? completeBonds(sheet) : [],
    bond: swordDice(sheet, options),
    isBondAggravated: options.bondedSword === 'per-dot',
  };
}

function poolsOf(sheet: DimnessSheet, spendsWillpower: boolean): Pools {
  const gifts = workingGifts(sheet, spendsWillpower);
  return {
    blade: diceFor(sheet, ['dexterity', 'melee'], gifts),
    dodge: diceFor(sheet, ['dexterity', 'dodge'], gifts),
    strength: diceFor(sheet, ['strength'], gifts),
    stamina: diceFor(sheet, ['stamina'], gifts),
    levelsIgnored: levelsIgnored(gifts),
  };
}
