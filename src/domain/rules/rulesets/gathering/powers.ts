import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { hints } from '../../sheets/hints.js';
import { demandNoNearMiss, insistField } from '../../sheets/near-miss.js';
import { nameField } from '../../sheets/traits.js';
import { demandAwake } from './counters.js';
import { action, type Character, type GatheringScene } from './definers.js';
import { buyDot, experienceField } from './experience.js';
import {
  describeDice,
  findPower,
  powerCost,
  powerDice,
  powerDots,
  powerRounds,
  QUICKENING,
} from './proficiencies.js';
import { formatHeld, payFor, pointsField } from './quickening.js';
import { MAX_POWERS, powerRulesSchema, type Sword } from './sheet.js';
import { demandSword, describeLowCapacity, swordLabel, takesProficiencies } from './swords.js';
import { POWER_DEFAULTS } from './tables.js';
import { knownNames } from './traits.js';

export const QUINTESSENCE_PER_POINT = 2;

const POWER = { rule: 'G15', field: 'power' };

export const spend = action({
  rule: 'G6',
  summary: 'Spends temporary points on anything that has no action of its own.',
  input: z.strictObject({ points: pointsField.min(1) }),
  describe: ({ points }) => `spends ${formatCount(points, 'point')} of Quickening`,
  perform(scene, actor, { points }) {
    demandAwake(scene, actor);
    payFor(scene, actor, { rule: 'G6', amount: points, reason: 'spent' }, () =>
      scene.step(
        'G6',
        `${actor.name} spends ${formatCount(points, 'point')}, and has ${formatHeld(actor.sheet)}.`,
      ),
    );
  },
});

export const buyPower = action({
  rule: 'G15',
  summary: 'Buys one dot of a Proficiency, at the price that the Storyteller states.',
  storyteller: 'only',
  input: z.strictObject({ power: nameField, experience: experienceField, insist: insistField }),
  describe: ({ power }) => `buys a dot of ${power}`,
  perform(scene, actor, { power: name, experience, insist }) {
    const known = knownNames(actor.sheet, 'proficiencies');
    demandNoNearMiss(scene, { name, known, insist }, POWER);
    buyDot(scene, actor, { group: 'proficiencies', name }, experience, POWER);
  },
});

export const definePower = action({
  rule: 'G15',
  summary:
    'States what a Proficiency, or Quickening itself, costs and which rolls it adds dice to. It replaces an earlier statement.',
  storyteller: 'only',
  beforeFirstDeath: true,
  input: z.strictObject({ power: nameField, ...powerRulesSchema.shape, insist: insistField }),
  describe: ({ power }) => `learns what ${power} does`,
  perform(scene, { sheet }, { power: name, insist, ...rules }) {
    const known = [...knownNames(sheet, 'proficiencies'), QUICKENING];
    demandNoNearMiss(scene, { name, known, insist }, POWER);
    const earlier = findPower(sheet, name);
    const others = (sheet.powers ?? []).filter((power) => power !== earlier);
    const full = `A sheet states at most ${MAX_POWERS} Proficiencies.`;
    if (!scene.demand(others.length < MAX_POWERS, POWER, full)) return;

    const power = { name, ...rules };
    sheet.powers = [...others, power];
    const cost = powerCost(power) > 0 ? formatCount(powerCost(power), 'point') : 'nothing';
    const dice = describeDice(power, power.dicePerDot ?? POWER_DEFAULTS.dicePerDot);
    const sword = power.throughSword ? ' It works only through a sword.' : '';
    scene.ruling(
      'G15',
      `${name} costs ${cost}${dice ? `, and each dot adds ${dice}` : ''}.${sword}`,
    );
  },
});

export const usePower = action({
  rule: 'G15',
  summary: 'Uses a Proficiency, which then adds its stated dice to later rolls.',
  storytellerFields: ['points'],
  input: z.strictObject({
    power: nameField.meta(hints.namesFrom('proficiencies')),
    points: pointsField.optional().describe('The stated cost if left out, or else 1.'),
    sword: nameField.optional().describe('The sword that it works through, if any.'),
  }),
  describe: ({ power }) => `uses ${power}`,
  perform(scene, actor, { power, sword: swordName, ...input }) {
    const { sheet, name } = actor;
    const stated = findPower(sheet, power);
    const dots = powerDots(sheet, power);
    demandAwake(scene, actor);
    scene.demand(dots > 0, POWER, `${name} has no dots in ${power}.`);
    const sword = demandPowerSword(scene, actor, swordName, stated?.throughSword);
    const { points = powerCost(stated) } = input;
    payFor(scene, actor, { rule: 'G15', amount: points, reason: 'proficiency' }, () => {
      const through = sword ? ` through ${swordLabel(sword)}` : '';
      const cost =
        points > 0 ? ` for ${formatCount(points, 'point')}, and has ${formatHeld(sheet)}` : '';
      scene.effect({ type: 'power', character: actor.id, power, dots });
      scene.step('G15', `${name} uses ${power}${through}${cost}.`);
      const dice = stated && describeDice(stated, powerDice(sheet, stated));
      if (!dice) return;
      if (powerCost(stated) > 0) stated.roundsLeft = powerRounds(stated);
      scene.ruling('G15', `That adds ${dice}.`);
    });
  },
});

/** G5: the named sword or, for a power that needs one, the first that will do. */
function demandPowerSword(
  scene: GatheringScene,
  actor: Character,
  name: string | undefined,
  needed = false,
): Sword | undefined {
  if (name === undefined && !needed) return undefined;
  const requirement = { rule: 'G5', field: 'sword' };
  const wanted = name ?? actor.sheet.swords.find(takesProficiencies)?.name;
  const sword = demandSword(scene, actor, wanted, requirement);
  if (sword) scene.demand(takesProficiencies(sword), requirement, describeLowCapacity(sword));
  return sword;
}

export const siphon = action({
  rule: 'G15',
  summary: 'A mage draws off temporary points, and gains 2 Quintessence for each.',
  storyteller: 'only',
  input: z.strictObject({ points: pointsField.min(1) }),
  describe: () => 'loses Quickening to a mage',
  perform(scene, actor, { points }) {
    payFor(scene, actor, { rule: 'G15', amount: points, reason: 'siphoned' }, () => {
      const quintessence = points * QUINTESSENCE_PER_POINT;
      scene.effect({ type: 'siphoned', character: actor.id, quintessence });
      scene.step(
        'G15',
        `A mage siphons ${formatCount(points, 'point')} from ${actor.name}, and gains ${quintessence} Quintessence.`,
      );
    });
  },
});
