import { z } from 'zod';
import { nearestWithin } from '../../common/staging.js';
import type { Pool, Ruleset } from '../../ruleset.js';
import { AGE_TABLE, create } from './creation.js';
import { check, sheetSchema, type QuickenedSheet } from './sheet.js';
import { absorb } from './the-kill.js';

const REACH_METERS = 300;

function pool(name: 'permanent' | 'temporary'): Pool<QuickenedSheet> {
  return {
    get: ({ quickening }) => quickening[name],
    set: ({ quickening }, amount) => void (quickening[name] = amount),
  };
}

export const quickened: Ruleset<QuickenedSheet> = {
  id: 'quickened',
  version: 1,
  name: 'The Quickened',
  summary: 'Immortals close to the first film: few powers, and a mind that each head wears down.',
  credits: { rulebook: 'The Quickened', author: 'Douglas Yee', hostSystem: 'World of Darkness' },
  rulings: [
    { rule: 'Q5', text: 'The Memory roll is never easier than difficulty 2.' },
    { rule: 'Q6', text: 'An immortal who strikes the blow is the nearest immortal.' },
    { rule: 'Q6', text: `A bystander within ${REACH_METERS} m receives all that a victor would.` },
    { rule: 'Q6', text: 'Partners and holy ground are recorded as breaches, with no penalty.' },
  ],
  tables: { age: AGE_TABLE },
  options: z.strictObject({}),
  sheet: sheetSchema,
  sheetRule: 'Q1',
  pools: { permanent: pool('permanent'), temporary: pool('temporary') },
  openSheets: false,
  rolls: { memory: 'Q5: permanent Willpower in d10s, to keep Memory after a Quickening.' },
  actions: {},
  questions: {},
  create,
  check,

  beheading: {
    secrecy: true,

    holyGround(scene) {
      scene.ruling('Q6', 'Holy ground is only a courtesy, so there is no penalty.');
      return 'absorbs';
    },

    receiver(scene, kill) {
      const receiver = kill.striker ?? nearestWithin(kill, REACH_METERS);
      const why = kill.striker ? 'struck the blow' : `is the nearest within ${REACH_METERS} m`;
      if (receiver) scene.ruling('Q6', `${receiver.name} ${why}, and receives the Quickening.`);
      return receiver;
    },

    absorb,

    disperse(scene, { victim }) {
      const lost = scene.holdings(victim);
      scene.ruling('Q6', `No immortal is within ${REACH_METERS} m, so the ether takes ${lost}.`);
    },
  },
};
