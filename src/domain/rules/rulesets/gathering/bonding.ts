import { z } from 'zod';
import { formatList } from '../../../text/format.js';
import { payExperience } from '../../common/experience.js';
import { demandNoNearMiss, insistField } from '../../sheets/near-miss.js';
import { nameField } from '../../sheets/traits.js';
import { action, type Character, type GatheringScene } from './definers.js';
import { dropExcessPoints } from './quickening.js';
import { damageBonusField, dotsField, type Sword } from './sheet.js';
import {
  findSword,
  freeSwordDots,
  maxCapacity,
  meleeDots,
  swordLabel,
  takesProficiencies,
} from './swords.js';
import { capacityCost, MAX_DOTS, MAX_SWORDS, type CapacityCost } from './tables.js';

const CAPACITY = { rule: 'G5', field: 'capacity' };

export const bondSword = action({
  rule: 'G5',
  summary:
    'Buys capacity for a sword, taking it up first if it is new. The first point costs a permanent Quickening, and each further one 5 × the capacity in experience.',
  storytellerFields: ['damageBonus'],
  input: z.strictObject({
    sword: nameField.describe('The name of a sword on the sheet, or of a new one.'),
    capacity: dotsField
      .optional()
      .describe('The capacity to reach: one more than now if left out, or 0 only to take it up.'),
    damageBonus: damageBonusField,
    insist: insistField,
  }),
  describe: ({ sword }) => `bonds with ${sword}`,
  perform(scene, actor, { sword: name, capacity, damageBonus, insist }) {
    const names = actor.sheet.swords.map((sword) => sword.name);
    demandNoNearMiss(scene, { name, known: names, insist }, { rule: 'G5', field: 'sword' });
    const known = findSword(actor.sheet, name);
    const sword = known ?? addSword(scene, actor, name);
    if (!sword) return;
    if (damageBonus !== undefined) sword.damageBonus = damageBonus;

    const wanted = capacity ?? sword.capacity + 1;
    const already = `The capacity of ${swordLabel(sword)} is already ${sword.capacity}.`;
    scene.demand(!known || wanted > sword.capacity, CAPACITY, already);
    const max = maxCapacity(sword);
    const tooHigh = `The rating of ${swordLabel(sword)} allows at most ${max}.`;
    scene.demand(wanted <= max, CAPACITY, tooHigh);
    buyCapacity(scene, actor, sword, Math.min(wanted, max));
  },
});

export function describeCost({ permanent, experience }: CapacityCost): string {
  const parts = [];
  if (permanent > 0) parts.push(`${permanent} permanent Quickening`);
  if (experience > 0) parts.push(`${experience} experience`);
  return formatList(parts) || 'nothing';
}

function addSword(scene: GatheringScene, actor: Character, name: string): Sword | undefined {
  const { swords } = actor.sheet;
  const cause = `${actor.name} already has ${MAX_SWORDS} swords, and must lose one first.`;
  if (!scene.demand(swords.length < MAX_SWORDS, { rule: 'G4', field: 'sword' }, cause)) return;

  const melee = meleeDots(actor.sheet);
  const sword = { name, rating: Math.min(melee, freeSwordDots(swords)), capacity: 0, stored: 0 };
  swords.push(sword);
  const rated = sword.rating > 0 ? `at a rating of ${sword.rating}` : 'with no dots in it yet';
  scene.step('G5', `${actor.name} takes up ${swordLabel(sword)}, ${rated}.`);
  if (sword.rating < melee) {
    scene.ruling('G5', `That is below Melee ${melee}, as ratings total at most ${MAX_DOTS}.`);
  }
  return sword;
}

function buyCapacity(scene: GatheringScene, actor: Character, sword: Sword, to: number): void {
  if (to <= sword.capacity) return;
  const cost = capacityCost(sword.capacity, to);
  scene.pay(actor, { ...CAPACITY, pool: 'permanent', amount: cost.permanent, reason: 'bonding' });
  payExperience(scene, actor, cost.experience, CAPACITY);
  sword.capacity = to;
  const ready = takesProficiencies(sword) ? 'enough' : 'too little';
  scene.step(
    'G5',
    `${actor.name} pays ${describeCost(cost)}, and ${swordLabel(sword)} can now store ${to}: ${ready} for Proficiencies.`,
  );
  dropExcessPoints(scene, actor);
}
