import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { action, type Character, type PalladiumScene } from './definers.js';
import {
  applyDamage,
  damageTaken,
  damageThreshold,
  describeHealth,
  isDown,
  trackDeathAndRevival,
  wouldDestroy,
} from './health.js';
import { nameLimb } from './limbs.js';
import { isBackfiring } from './modifiers.js';
import { findOngoing } from './ongoing.js';
import { demandPower } from './quickening.js';
import { LIMITS } from './sheet.js';
import { disperse } from './storm.js';
import { DAMAGE_TYPES, LIMBS } from './tables/health.js';
import { ENDURANCE_SDC } from './tables/ongoing.js';

export interface Harm {
  readonly damage: number;
  readonly source: keyof typeof DAMAGE_TYPES;
  /** Limited Invulnerability is in use, though the sheet does not say so. */
  readonly invulnerable?: boolean;
  readonly pulled?: boolean;
}

export const wound = action({
  rule: 'P7',
  summary: 'Takes damage off S.D.C. and then Hit Points. Enough of it destroys the body for good.',
  input: z.strictObject({
    damage: z.int().min(1).max(LIMITS.damage),
    source: z.enum(keysOf(DAMAGE_TYPES)).default('physical'),
    invulnerable: z
      .boolean()
      .default(false)
      .describe('Limited Invulnerability is in use, though no use of it was recorded.'),
    pulled: z.boolean().optional().describe('If the blow would destroy the body, it only fells.'),
    limb: z.enum(LIMBS).optional().describe('A limb that is severed.'),
    neck: z.boolean().default(false).describe('The wound is to the neck, and so will scar.'),
  }),
  storytellerFields: ['invulnerable', 'pulled'],
  describe: ({ damage }) => `takes ${damage} damage`,
  perform(scene, actor, { limb, neck, ...harm }) {
    const { sheet, name } = actor;
    if (harm.invulnerable) demandPower(scene, actor, 'limited-invulnerability', 'invulnerable');
    takeDamage(scene, actor, harm);
    if (actor.status !== 'alive') return;
    if (limb && !sheet.wounds.lostLimbs.includes(limb)) {
      sheet.wounds.lostLimbs.push(limb);
      scene.step('P8', `${name} loses the ${nameLimb(limb)}, which will not grow back.`);
    }
    if (neck) {
      sheet.wounds.neckScar = true;
      scene.step('P8', 'The wound to the neck will leave a scar.');
    }
  },
});

/** P7: applies damage, less what the powers in use keep off. May destroy the body. */
export function takeDamage(scene: PalladiumScene, actor: Character, harm: Harm): void {
  const { sheet, name } = actor;
  let damage = reduceByPowers(scene, actor, harm);
  if (damage > 0 && wouldDestroy(sheet, damage)) {
    if (!harm.pulled) return destroyBody(scene, actor, damage);
    damage = isDown(sheet) ? 0 : sheet.sdc.current + sheet.hitPoints.current;
    scene.ruling('P7', `The blow is pulled, and leaves the body of ${name} whole.`);
  }
  if (damage === 0) return;

  const { pace, told } = DAMAGE_TYPES[harm.source];
  const weakened = isBackfiring(sheet) && findOngoing(sheet, 'extraordinary-endurance');
  trackDeathAndRevival(scene, actor, () => {
    applyDamage(sheet, damage, pace, weakened ? ENDURANCE_SDC : 0);
    scene.step('P7', `${name} takes ${damage} ${told}, and has ${describeHealth(sheet)}.`);
  });
}

function reduceByPowers(scene: PalladiumScene, { sheet, name }: Character, harm: Harm): number {
  let { damage } = harm;
  if (harm.invulnerable === true || findOngoing(sheet, 'limited-invulnerability')) {
    damage = Math.floor(damage / DAMAGE_TYPES[harm.source].divisor);
    const share = `${damage || 'none'} of the ${harm.damage} damage`;
    scene.step('P10', `Limited Invulnerability lets ${share} through to ${name}.`);
  }
  const endurance = findOngoing(sheet, 'extraordinary-endurance');
  if (!endurance?.points || damage === 0 || isBackfiring(sheet)) return damage;
  const absorbed = Math.min(damage, endurance.points);
  endurance.points -= absorbed;
  scene.ruling('P10', `Extraordinary Endurance bears ${absorbed} damage for ${name}.`);
  return damage - absorbed;
}

function destroyBody(scene: PalladiumScene, actor: Character, damage: number): void {
  const { sheet, name } = actor;
  const earlier = damageTaken(sheet);
  scene[earlier > 0 ? 'ruling' : 'step'](
    'P7',
    `${name} takes ${damage} damage${earlier > 0 ? `, on top of ${earlier} unhealed` : ''}. ` +
      `The body bears only ${damageThreshold(sheet)}, and is destroyed: this death is final.`,
  );
  disperse(scene, actor);
  scene.kill(actor, { killer: null, heir: 'ether' });
}
