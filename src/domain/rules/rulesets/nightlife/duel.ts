import { z } from 'zod';
import { act } from '../../duelling/table-moves.js';
import type { TableMove, TableRules, TableScene } from '../../ruleset.js';
import { nameField } from '../../sheets/traits.js';
import { isPowerless } from './dishonor.js';
import { powerField, stepsField, usePower } from './powers.js';
import { rollCheck, rollWill, spend } from './quickening.js';
import { heal } from './recovery.js';
import { MAX_POINTS, type NightlifeSheet } from './sheet.js';
import { ABILITIES, POWERS } from './tables.js';
import { wound } from './wounds.js';

const amount = z.int().min(1).max(MAX_POINTS).optional();

const usePowerMove: TableMove<NightlifeSheet> = {
  summary:
    'Pays for a power, once a round and never on holy ground. Unless stated it is the first within reach of Empower Bonded Weapon, Empower Abilities for Strength, and Quickening Fate.',
  oncePerRound: true,
  takes: ['power', 'steps', 'bonus', 'ability', 'facts'],
  offered: (scene) =>
    !scene.holyGround &&
    !isPowerless(scene, scene.actor) &&
    defaultPower(scene.actor.sheet) !== undefined,
  perform(scene, details) {
    const power = defaultPower(scene.actor.sheet);
    act(scene, usePower, { power, ability: 'strength', ...details });
  },
};

/** The first power that the fighter can pay for. Quickening Fate is the cheapest of all. */
function defaultPower({ bondedWeapon, quickening }: NightlifeSheet): string | undefined {
  return (['empower-bonded-weapon', 'empower-abilities', 'quickening-fate'] as const).find(
    (slug) =>
      POWERS[slug].cost <= quickening.current && (!POWERS[slug].needsBondedWeapon || bondedWeapon),
  );
}

/** N10. */
function letsGo(scene: TableScene<NightlifeSheet>, trying: boolean): boolean {
  const { name, sheet } = scene.actor;
  const { passed, summary } = rollCheck(scene, 'break-off', sheet.quickening.current);
  scene.step('N10', `To break off, ${name} ${summary}.`);
  if (passed || !trying) return passed;
  const amount = Math.floor(sheet.quickening.current / 4);
  const loss = { pool: 'current', amount, reason: 'break-off' };
  scene.ledger.transfer({ from: scene.actor, to: 'ether', ...loss });
  scene.step(
    'N10',
    `The attempt costs ${name} ${amount} Quickening, leaving ${sheet.quickening.current}.`,
  );
  return false;
}

export const atTheTable: TableRules<NightlifeSheet> = {
  rule: 'N11',
  details: z.strictObject({
    points: amount.describe('For wound, Survival Points; for spend, Quickening. 1 unless stated.'),
    limb: nameField.optional().describe('For wound: the part that it cuts off, if any.'),
    turns: amount.describe('For heal: 1 unless stated.'),
    power: powerField.optional().describe('For use-power, like the four below.'),
    steps: stepsField.unwrap().optional(),
    bonus: z.enum(['to-hit', 'damage']).optional(),
    ability: z.enum(ABILITIES).optional(),
    facts: amount,
  }),
  rolls: {
    'break-off:<slug>': 'N10: d100 against current Quickening, to end the duel early.',
    'will:<slug>': 'N9: d100 against Will, to attack on holy ground.',
    'fate-<n>:<slug>':
      'N13: d100 against current Quickening, for each fact that Quickening Fate seeks.',
  },
  holyGround: {
    rule: 'N9',
    text: 'On holy ground no power works, wounds heal twice as fast, and an attack takes a Will check.',
  },
  moves: {
    wound: {
      summary: 'Takes Survival Points from an opponent.',
      hostile: true,
      takes: ['points', 'limb'],
      perform: (scene, details) => act(scene, wound, { points: 1, ...details }),
    },
    heal: {
      summary: 'Regenerates Survival Points for some Battle Turns.',
      storyteller: true,
      takes: ['turns'],
      offered: ({ actor: { sheet } }) => sheet.survivalPoints.current < sheet.survivalPoints.max,
      perform: (scene, details) => act(scene, heal, { ...details, onHolyGround: scene.holyGround }),
    },
    spend: {
      summary: 'Spends current Quickening on something that no other move covers.',
      takes: ['points'],
      offered: ({ actor }) => actor.sheet.quickening.current > 0,
      perform: (scene, details) => act(scene, spend, { points: 1, ...details }),
    },
    'use-power': usePowerMove,
    'will-check': {
      summary: 'On holy ground, rolls to see whether the fighter can attack this round.',
      oncePerRound: true,
      offered: ({ holyGround }) => holyGround,
      perform(scene) {
        const { passed, summary } = rollWill(scene, scene.actor);
        scene.ruling(
          'N9',
          `For Will, ${scene.actor.name} ${summary}, and so ${passed ? 'can' : 'cannot'} attack.`,
        );
      },
    },
  },
  letsGo,
  conditionOf: ({ survivalPoints, quickening, injuries }, { actor }) => ({
    down: survivalPoints.current === 0 || (actor.kind === 'immortal' && quickening.current === 0),
    wounds: {
      survivalPoints: { ...survivalPoints },
      lostLimbs: injuries.lostLimbs.map(({ name }) => name),
    },
    stance: {},
  }),
};
