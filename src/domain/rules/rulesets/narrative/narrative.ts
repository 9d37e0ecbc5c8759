import { z } from 'zod';
import { nearestWithin } from '../../common/beheading-roles.js';
import { groundTakesAll } from '../../common/beheading.js';
import type { Ruleset } from '../../ruleset.js';

const sheet = z.strictObject({
  essence: z
    .int()
    .min(0)
    .max(1_000_000)
    .describe('1 at First Death, plus all that the immortal has absorbed since.'),
});

const RULE = 'narrative';

export const narrative: Ruleset<z.infer<typeof sheet>> = {
  id: 'narrative',
  version: 1,
  name: 'Narrative',
  summary:
    'No dice and no statistics: only who lived, and who took whose head. Choose it for a wiki or fiction, or if you play by rules that are not here.',
  credits: { rulebook: null, author: null, hostSystem: null },
  rules: {
    [RULE]: {
      title: 'Essence',
      text: "An immortal has 1 essence at First Death. Whoever takes a head gains all of the victim's. If no immortal struck, the nearest one gains it, or else the ether. On holy ground, the ground takes it.",
    },
  },
  rulings: [],
  tables: {},
  options: z.strictObject({}),
  sheet,
  sheetRule: RULE,
  pools: {
    essence: {
      get: ({ essence }) => essence,
      set: (held, amount) => void (held.essence = amount),
    },
  },
  openSheets: true,
  lineagePool: 'essence',
  rolls: {},
  actions: {},
  questions: {},

  create: ({ essence = 1 }) => ({ essence }),

  beheading: {
    holyGround(scene, kill) {
      const taken = scene.holdings(kill.victim);
      scene.step(RULE, `The ground takes ${taken}; ${kill.striker.name} gains nothing.`);
      return groundTakesAll(scene, kill);
    },

    receiver(scene, kill) {
      if (kill.striker) return kill.striker;
      const nearest = nearestWithin(kill, Infinity);
      if (nearest) scene.ruling('C7', `No immortal struck, and ${nearest.name} is the nearest.`);
      return nearest;
    },

    absorb(scene, { victim }, receiver) {
      const taken = scene.holdings(victim);
      scene.ledger.drain(victim, receiver, 'beheading');
      const held = receiver.sheet.essence;
      scene.step(RULE, `${receiver.name} takes ${taken} from ${victim.name}, and now has ${held}.`);
    },

    disperse(scene, { victim }) {
      scene.step(RULE, `No immortal is there, so the ether takes ${scene.holdings(victim)}.`);
    },
  },
};
