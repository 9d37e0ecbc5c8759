import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { formatCount } from '../../../text/format.js';
import { characterField } from '../../action.js';
import type { Actor } from '../../actor.js';
import { distanceField } from '../../distances.js';
import type { Character, PalladiumScene } from './definers.js';
import type { PalladiumSheet } from './sheet.js';
import { percentAt } from './skills.js';
import {
  BREATH,
  POWER_SLUGS,
  POWERS,
  PSIONIC_SAVES,
  RECOLLECTIONS,
  type PowerSlug,
} from './tables/powers.js';

const RECOGNITION_PERCENT = 15;

export const powerUseSchema = z.strictObject({
  power: z.enum(POWER_SLUGS),
  units: z
    .int()
    .min(1)
    .max(10_000)
    .default(1)
    .describe('How many points, melees, minutes or hours, for a power that is paid by the unit.'),
  target: characterField.optional().describe('For the powers that attack or heal another.'),
  distanceMeters: distanceField.optional().describe('To the target.'),
  psychic: z.boolean().default(false).describe('The target is psionic, and so saves more easily.'),
  medium: z.enum(keysOf(BREATH)).default('water').describe('For Breath Without Air.'),
  empower: z.enum(['damage', 'sdc']).default('damage').describe('For Empower Weapon.'),
  restore: z.enum(['hit-points', 'sdc']).default('hit-points').describe('For Healing Touch.'),
  recall: z.enum(keysOf(RECOLLECTIONS)).default('memory').describe('For Quickening Memory.'),
});

type PowerUse = z.infer<typeof powerUseSchema>;

export interface PowerContext {
  readonly scene: PalladiumScene;
  readonly user: Character;
  readonly use: PowerUse;
  readonly target?: Actor<PalladiumSheet>;
}

/** The text of the step for a power's use. The other fields go into the verdict's effect. */
interface PowerResult {
  readonly text: string;
  readonly ruling?: true;
  readonly [figure: string]: unknown;
}

/** The current Quickening that one use costs. */
export function costToUse(use: Pick<PowerUse, 'power' | 'units' | 'recall'>): number {
  if (use.power === 'quickening-memory') return RECOLLECTIONS[use.recall].fuel;
  const { fuel, unit } = POWERS[use.power];
  return unit ? fuel * use.units : fuel;
}

export function resolvePower(context: PowerContext): PowerResult {
  return (EFFECTS[context.use.power] ?? timedEffect)(context);
}

const EFFECTS: Partial<Record<PowerSlug, (context: PowerContext) => PowerResult>> = {
  'breath-without-air'({ scene, user, use }) {
    const { plus, unit } = BREATH[use.medium];
    const lasts = (scene.roll('breath', { count: 2, sides: 6 }).result + plus) * use.units;
    const text = `${user.name} can do without air for ${formatCount(lasts, unit)}.`;
    return { text, lasts, unit };
  },

  'empower-weapon'({ use: { units, empower } }) {
    const gain = empower === 'damage' ? `+${units}d6 damage` : `+${units * 10} S.D.C.`;
    return { text: `The weapon has ${gain} for 1 melee.`, gain, lasts: 1, unit: 'melee' };
  },

  'mental-assault': psionicAttack,
  'induce-pain': psionicAttack,

  'healing-touch'({ scene, use, target }) {
    const sdc = use.restore === 'sdc';
    const { result } = scene.roll('healing', sdc ? { count: 2, sides: 6 } : { count: 1, sides: 8 });
    const what = sdc ? `${result} S.D.C.` : formatCount(result, 'Hit Point');
    const text = `The touch restores ${what} to ${target?.name ?? 'the mortal'}.`;
    return { text, restored: result, restore: use.restore };
  },

  'greater-sense'({ scene, user }) {
    const chance = percentAt(RECOGNITION_PERCENT, user.sheet.level);
    const { result } = scene.roll('recognition', { count: 1, sides: 100 });
    const recognised = result <= chance;
    const outcome = recognised
      ? 'knows any Quickening there that is familiar, even of the beheaded'
      : 'cannot tell who is there';
    const text = `With ${result} against ${chance}%, ${user.name} ${outcome}.`;
    return { text, ruling: true, recognised };
  },

  'quickening-memory': ({ user, use: { recall } }) => ({
    text: `${user.name} calls up ${RECOLLECTIONS[recall].about}.`,
    recall,
  }),

  'the-last': () => ({ text: 'The Storyteller says what comes of it.', ruling: true }),
};

function timedEffect({ use: { power, units } }: PowerContext): PowerResult {
  const { effect, unit = 'melee' } = POWERS[power];
  return { text: `For ${formatCount(units, unit)}: ${effect}`, lasts: units, unit };
}

function psionicAttack({ scene, use, target }: PowerContext): PowerResult {
  const savesEasily = use.psychic || target?.kind === 'immortal';
  const needed = PSIONIC_SAVES[savesEasily ? 'immortalOrPsychic' : 'mortal'];
  const { result } = scene.roll('save', { count: 1, sides: 20 });
  const rolled = `${target?.name ?? 'The target'} needs ${needed} on a d20, rolls ${result}`;
  if (result >= needed) return { text: `${rolled} and resists.`, resisted: true };
  const lasts =
    use.power === 'induce-pain' ? 1 : scene.roll('duration', { count: 1, sides: 4 }).result;
  const text = `${rolled} and suffers for ${formatCount(lasts, 'melee')}. ${POWERS[use.power].effect}`;
  return { text, resisted: false, lasts, unit: 'melee' };
}
