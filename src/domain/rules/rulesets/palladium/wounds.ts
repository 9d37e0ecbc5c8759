import { union } from 'es-toolkit/array';
import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { disperse } from './beheading.js';
import { action, type Character, type PalladiumScene } from './definers.js';
import {
  applyDamage,
  damageTaken,
  damageThreshold,
  describeHealth,
  trackDeathAndRevival,
  wouldDestroy,
} from './health.js';
import { demandPower } from './quickening.js';
import { LIMITS } from './sheet.js';
import { DAMAGE_TYPES, LIMBS } from './tables/health.js';

export const wound = action({
  rule: 'P7',
  summary: 'Takes damage off S.D.C. and then Hit Points. Enough of it destroys the body for good.',
  input: z.strictObject({
    damage: z.int().min(1).max(LIMITS.damage),
    source: z.enum(keysOf(DAMAGE_TYPES)).default('physical'),
    invulnerable: z.boolean().default(false).describe('Limited Invulnerability is in use.'),
    limb: z.enum(LIMBS).optional().describe('A limb that is severed.'),
    neck: z.boolean().default(false).describe('The wound is to the neck, and so will scar.'),
  }),
  perform(scene, actor, { damage: dealt, source, invulnerable, limb, neck }) {
    const { sheet, name } = actor;
    const { pace, divisor } = DAMAGE_TYPES[source];
    const damage = invulnerable ? Math.floor(dealt / divisor) : dealt;
    if (invulnerable) {
      demandPower(scene, actor, 'limited-invulnerability', 'invulnerable');
      scene.step('P10', `Limited Invulnerability lets ${damage} of the ${dealt} damage through.`);
    }
    if (wouldDestroy(sheet, damage)) return destroyBody(scene, actor, damage);

    trackDeathAndRevival(scene, actor, () => {
      applyDamage(sheet, damage, pace);
      const health = describeHealth(sheet);
      scene.step('P7', `${name} takes ${damage} ${source} damage, and has ${health}.`);
    });
    if (limb) {
      sheet.wounds.lostLimbs = union(sheet.wounds.lostLimbs, [limb]);
      scene.step('P8', `${name} loses the ${limb.replace('-', ' ')}, which will not grow back.`);
    }
    if (neck) {
      sheet.wounds.neckScar = true;
      scene.step('P8', 'The wound to the neck will leave a scar.');
    }
  },
});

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
