import { formatList } from '../../../text/format.js';
import type { Party } from '../../actor.js';
import type { Cost } from '../../ledger.js';
import type { Character, PalladiumScene } from './definers.js';
import { normalizeName, type PalladiumSheet } from './sheet.js';
import { POWERS, type PowerSlug } from './tables/powers.js';

type PermanentCost = Omit<Cost<PalladiumSheet>, 'pool'>;

/** What a partner (P5) or a victor on holy ground (P6) loses from each pool. */
const FORFEITED_POINTS = 10;

export function hasPower({ powers }: PalladiumSheet, power: PowerSlug): boolean {
  return POWERS[power].price === 0 || powers.includes(power);
}

export function hasLastAbility(
  { lastAbilities }: Pick<PalladiumSheet, 'lastAbilities'>,
  ability: string,
): boolean {
  return lastAbilities.map(normalizeName).includes(normalizeName(ability));
}

export function demandPower(
  scene: PalladiumScene,
  { sheet, name }: Character,
  power: PowerSlug,
  field = 'power',
): void {
  const cause = `${name} does not have ${POWERS[power].name}.`;
  scene.demand(hasPower(sheet, power), { rule: 'P10', field }, cause);
}

/** Pays permanent points. Current points above the new permanent score go to the ether (P8). */
export function burn(scene: PalladiumScene, from: Character, cost: PermanentCost): void {
  scene.pay(from, { ...cost, pool: 'permanent' });
  const { permanent, current } = from.sheet.quickening;
  const amount = Math.max(0, current - permanent);
  scene.ledger.transfer({ from, to: 'ether', pool: 'current', amount, reason: 'overflow' });
}

/** Transfers up to FORFEITED_POINTS from each pool, and returns the amounts in words. */
export function forfeit(
  scene: PalladiumScene,
  from: Character,
  to: Party<PalladiumSheet>,
  reason: string,
): string {
  const permanent = Math.min(from.sheet.quickening.permanent, FORFEITED_POINTS);
  const current = Math.min(from.sheet.quickening.current, FORFEITED_POINTS);
  scene.ledger.transfer({ from, to, pool: 'permanent', amount: permanent, reason });
  scene.ledger.transfer({ from, to, pool: 'current', amount: current, reason });
  return describePools({ permanent, current });
}

/** "10 permanent and 3 current", with no pool that is empty. */
export function describePools(pools: PalladiumSheet['quickening']): string {
  const held = (['permanent', 'current'] as const).filter((pool) => pools[pool] > 0);
  return formatList(held.map((pool) => `${pools[pool]} ${pool}`)) || 'no';
}
