import { union } from 'es-toolkit/array';
import { formatCount } from '../../../text/format.js';
import { groundTakesAll } from '../../common/beheading.js';
import type { KillByImmortal } from '../../kill.js';
import { findExposed } from './bystanders.js';
import type { Character, PalladiumScene } from './definers.js';
import {
  applyDamage,
  describeHealth,
  healFully,
  trackDeathAndRevival,
  wouldDestroy,
} from './health.js';
import { forfeit } from './quickening.js';
import { LIMITS, type PalladiumSheet } from './sheet.js';
import { findRow } from './tables/wealth.js';
import { MISHAPS } from './tables/world.js';

type HolyGroundKill = KillByImmortal<PalladiumSheet>;
type Outcome = 'settled' | 'absorbs';

const MEGA = { perPoint: 100, feetPerPoint: 10, ordinary: 100 } as const;
const MAX_REBIRTH_ROLL = 98;

/** P6. The steps that players see describe only what is visible, never the table or its dice. */
export function holyGround(scene: PalladiumScene, kill: HolyGroundKill): Outcome {
  if (isMarked(kill.victim.sheet)) {
    secretRuling(scene, `${kill.victim.name} bore the Mark, so the table is not rolled.`);
    return drainBoth(scene, kill);
  }
  const mishap = scene.secretly(() => {
    const { result } = scene.roll('mishap', { count: 1, sides: 100 });
    const row = findRow(MISHAPS, result);
    scene.step('P6', `The mishap roll is ${result}: ${row.name}. ${row.about}`);
    scene.effect({ type: 'mishap', character: kill.striker.id, mishap: row.mishap });
    return row.mishap;
  });
  if (mishap === 'mega') return applyMega(scene, kill);
  if (mishap === 'loss') return applyLoss(scene, kill);
  if (mishap === 'backfire') return applyBackfire(scene, kill);
  if (mishap === 'rebirth') return applyRebirth(scene, kill);

  const { sheet, name } = kill.striker;
  sheet.secrets = union(sheet.secrets ?? [], [mishap]).slice(-LIMITS.list);
  if (mishap === 'mark') secretRuling(scene, `Though tainted, ${name} does absorb the Quickening.`);
  return 'absorbs';
}

export function isMarked({ secrets }: PalladiumSheet): boolean {
  return secrets?.includes('mark') ?? false;
}

function applyMega(scene: PalladiumScene, kill: HolyGroundKill): Outcome {
  const { striker, victim } = kill;
  const points = striker.sheet.quickening.permanent + victim.sheet.quickening.permanent;
  if (points === 0) {
    secretRuling(scene, 'Neither has any Quickening, so there is no blast.');
    return 'absorbs';
  }
  const [megaDamage, radiusFeet] = [points * MEGA.perPoint, points * MEGA.feetPerPoint];
  const damage = megaDamage * MEGA.ordinary;
  scene.secretly(() => scene.effect({ type: 'mega-quickening', megaDamage, radiusFeet }));
  secretRuling(
    scene,
    `With ${formatCount(points, 'point')} between them, the blast does ${megaDamage} Mega-Damage within ${radiusFeet} feet, which is ${damage} ordinary damage.`,
  );
  for (const onlooker of findExposed(kill, radiusFeet)) {
    if (survivesBlast(scene, onlooker, damage)) continue;
    scene.ruling(
      'P6',
      `A vast blast destroys ${onlooker.name}, whose Quickening the ground takes.`,
    );
    scene.kill(onlooker, { killer: null, heir: 'ground', remains: 'ground' });
  }
  if (survivesBlast(scene, striker, damage)) return 'absorbs';
  return killBoth(scene, kill, `A vast blast destroys ${striker.name}.`);
}

function survivesBlast(scene: PalladiumScene, one: Character, damage: number): boolean {
  if (wouldDestroy(one.sheet, damage)) return false;
  trackDeathAndRevival(scene, one, () => {
    applyDamage(one.sheet, damage, 'slow');
    scene.ruling('P6', `A blast leaves ${one.name} with ${describeHealth(one.sheet)}.`);
  });
  return true;
}

function applyLoss(scene: PalladiumScene, kill: HolyGroundKill): Outcome {
  const { striker } = kill;
  drainBoth(scene, kill);
  if (striker.sheet.quickening.permanent === 0) {
    scene.ruling('P6', `With no Quickening left, ${striker.name} dies too.`);
    scene.kill(striker, { killer: null, heir: 'ground', remains: 'ground' });
  }
  return 'settled';
}

function applyBackfire(scene: PalladiumScene, kill: HolyGroundKill): Outcome {
  const { sheet, name } = kill.striker;
  const damage = scene.secretly(() => scene.roll('backfire', { count: 6, sides: 6 })).result + 6;
  const health = sheet.sdc.current + sheet.hitPoints.current;
  const lethal = health > 0 ? `more than ${health}` : 'any';
  secretRuling(scene, `It does ${damage} damage, and ${lethal} would kill ${name}.`);
  if (damage > health) return killBoth(scene, kill, `The Quickening strikes ${name} dead.`);
  trackDeathAndRevival(scene, kill.striker, () => {
    applyDamage(sheet, damage, 'lingering');
    scene.step(
      'P6',
      `The Quickening tears into ${name}, who is left with ${describeHealth(sheet)}. These wounds are slow to close.`,
    );
  });
  return 'absorbs';
}

function applyRebirth(scene: PalladiumScene, kill: HolyGroundKill): Outcome {
  const { striker, victim } = kill;
  const needed = Math.min(victim.sheet.quickening.permanent - 1, MAX_REBIRTH_ROLL);
  const { result } = scene.secretly(() => scene.roll('rebirth', { count: 1, sides: 100 }));
  const needs = needed > 0 ? `needs less than ${needed + 1} on d100` : 'is too weak to rise';
  const rolled = `${victim.name} ${needs}, and rolls ${result}.`;
  scene.secretly(() => scene.step('P6', rolled));
  const ash = `${striker.name} burns to ash.`;
  if (result > needed) return killBoth(scene, kill, ash);

  scene.ledger.drain(striker, victim, 'holy-ground');
  scene.kill(striker, { killer: victim, heir: victim });
  healFully(victim.sheet);
  Object.assign(victim.sheet.wounds, { lostLimbs: [], neckScar: false });
  const pools = scene.holdings(victim);
  scene.step('P6', `${ash} ${victim.name} rises whole, and holds what both had: ${pools}.`);
  return 'settled';
}

function drainBoth(scene: PalladiumScene, kill: HolyGroundKill): Outcome {
  const { striker, victim } = kill;
  const lost = forfeit(scene, striker, 'ground', 'holy-ground');
  scene.ruling(
    'P6',
    `The ground takes ${scene.holdings(victim)} from ${victim.name}, and ${lost} Quickening from ${striker.name}.`,
  );
  return groundTakesAll(scene, kill);
}

function killBoth(scene: PalladiumScene, kill: HolyGroundKill, cause: string): Outcome {
  const { striker, victim } = kill;
  const both = `${victim.name} and ${striker.name}`;
  scene.ruling('P6', `${cause} The ground takes the Quickening of both ${both}.`);
  groundTakesAll(scene, kill);
  scene.kill(striker, { killer: null, heir: 'ground', remains: 'ground' });
  return 'settled';
}

function secretRuling(scene: PalladiumScene, ruling: string): void {
  scene.secretly(() => scene.ruling('P6', ruling));
}
