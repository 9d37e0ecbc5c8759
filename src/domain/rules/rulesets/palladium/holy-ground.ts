import { groundTakesAll } from '../../common/beheading.js';
import type { KillByImmortal } from '../../kill.js';
import { describeHealth, wouldDestroy, applyDamage, healFully } from './health.js';
import type { Character, PalladiumScene } from './definers.js';
import { falling } from './falling.js';
import { LIMITS } from './fields.js';
import { forfeit } from './quickening.js';
import type { PalladiumSheet } from './sheet.js';
import { findRow } from './tables/wealth.js';
import { MISHAPS } from './tables/world.js';

type HolyGroundKill = KillByImmortal<PalladiumSheet>;
type Outcome = 'settled' | 'absorbs';
type Mishap = (typeof MISHAPS)[number]['mishap'];

const MEGA = { perPoint: 100, feetPerPoint: 10, ordinary: 100 } as const;
const MAX_REBIRTH_ROLL = 98;

const MISHAP_HANDLERS: Record<Mishap, (scene: PalladiumScene, kill: HolyGroundKill) => Outcome> = {
  mega: applyMega,
  loss: applyLoss,
  backfire: applyBackfire,
  rebirth: applyRebirth,
  mark: (scene, { striker }) => addSecret(scene, striker, 'mark'),
  distrust: (scene, { striker }) => addSecret(scene, striker, 'distrust'),
};

/** P6. Open steps tell only what those present can see, and never the table or its dice. */
export function holyGround(scene: PalladiumScene, kill: HolyGroundKill): Outcome {
  if (isMarked(kill.victim.sheet)) {
    secretRuling(scene, `${kill.victim.name} bore the Mark, so the table is not rolled.`);
    return drainBoth(scene, kill);
  }
  const row = scene.secretly(() => {
    const { result } = scene.roll('mishap', { count: 1, sides: 100 });
    const found = findRow(MISHAPS, result);
    scene.step('P6', `The mishap roll is ${result}: ${found.name}. ${found.about}`);
    scene.effect({ type: 'mishap', character: kill.striker.id, mishap: found.mishap });
    return found;
  });
  return MISHAP_HANDLERS[row.mishap](scene, kill);
}

export function isMarked({ secrets }: PalladiumSheet): boolean {
  return secrets?.includes('mark') ?? false;
}

function applyMega(scene: PalladiumScene, kill: HolyGroundKill): Outcome {
  const { striker, victim } = kill;
  const points = striker.sheet.quickening.permanent + victim.sheet.quickening.permanent;
  const [megaDamage, radiusFeet] = [points * MEGA.perPoint, points * MEGA.feetPerPoint];
  const damage = megaDamage * MEGA.ordinary;
  scene.secretly(() => scene.effect({ type: 'mega-quickening', megaDamage, radiusFeet }));
  secretRuling(
    scene,
    `Their ${points} points do ${megaDamage} Mega-Damage within ${radiusFeet} feet, which is ${damage} ordinary damage.`,
  );
  if (wouldDestroy(striker.sheet, damage))
    return killBoth(scene, kill, `A vast blast destroys ${striker.name}.`);
  falling(scene, striker, () => {
    applyDamage(striker.sheet, damage, 'slow');
    scene.ruling('P6', `A blast leaves ${striker.name} with ${describeHealth(striker.sheet)}.`);
  });
  return 'absorbs';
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
  const bearable = sheet.sdc.current + sheet.hitPoints.current;
  secretRuling(scene, `It does ${damage} damage, and more than ${bearable} would kill ${name}.`);
  if (damage > bearable) return killBoth(scene, kill, `The Quickening strikes ${name} dead.`);
  falling(scene, kill.striker, () => {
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
  const { result } = scene.secretly(() => {
    const roll = scene.roll('rebirth', { count: 1, sides: 100 });
    scene.step(
      'P6',
      `${victim.name} needs less than ${needed + 1} on d100, and rolls ${roll.result}.`,
    );
    return roll;
  });
  const ash = `${striker.name} burns to ash.`;
  if (result > needed) return killBoth(scene, kill, ash);

  scene.ledger.drain(striker, victim, 'holy-ground');
  scene.kill(striker, { killer: victim, heir: victim });
  healFully(victim.sheet);
  Object.assign(victim.sheet.wounds, { lostLimbs: [], neckScar: false });
  scene.step(
    'P6',
    `${ash} ${victim.name} rises whole, with the Quickening of both: ${scene.holdings(victim)}.`,
  );
  return 'settled';
}

function addSecret(scene: PalladiumScene, { sheet, name }: Character, secret: Mishap): Outcome {
  sheet.secrets = [...new Set([...(sheet.secrets ?? []), secret])].slice(-LIMITS.list);
  if (secret === 'mark') secretRuling(scene, `Though tainted, ${name} does absorb the Quickening.`);
  return 'absorbs';
}

function drainBoth(scene: PalladiumScene, kill: HolyGroundKill): Outcome {
  const { striker, victim } = kill;
  const lost = forfeit(scene, striker, 'ground', 'holy-ground');
  scene.ruling(
    'P6',
    `The ground takes ${scene.holdings(victim)} Quickening from ${victim.name}, and ${lost} from ${striker.name}.`,
  );
  return groundTakesAll(scene, kill);
}

function killBoth(scene: PalladiumScene, kill: HolyGroundKill, how: string): Outcome {
  const { striker, victim } = kill;
  scene.ruling(
    'P6',
    `${how} The ground takes the Quickening of both ${victim.name} and ${striker.name}.`,
  );
  groundTakesAll(scene, kill);
  scene.kill(striker, { killer: null, heir: 'ground', remains: 'ground' });
  return 'settled';
}

function secretRuling(scene: PalladiumScene, ruling: string): void {
  scene.secretly(() => scene.ruling('P6', ruling));
}
