import type { Party } from '../../actor.js';
import type { Cost } from '../../ledger.js';
import type { Character, PalladiumScene } from './definers.js';
import type { PalladiumSheet } from './sheet.js';
import { POWERS, type PowerSlug } from './tables/powers.js';

/** What a partner forfeits, from each pool. */
const FORFEITED_POINTS = 10;

export function hasPower({ powers }: PalladiumSheet, power: PowerSlug): boolean {
  return POWERS[power].price === 0 || powers.includes(power);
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

/** Pays in permanent points. Current ones never exceed those (P8), so any excess drains away. */
export function burn(
  scene: PalladiumScene,
  from: Character,
  cost: Omit<Cost<PalladiumSheet>, 'pool'>,
): void {
  scene.pay(from, { ...cost, pool: 'permanent' });
  const { permanent, current } = from.sheet.quickening;
  const amount = Math.max(0, current - permanent);
  scene.ledger.transfer({ from, to: 'ether', pool: 'current', amount, reason: 'overflow' });
}

/** Moves up to 10 points of each pool, and says what moved. */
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
  return `${permanent} permanent and ${current} current`;
}
