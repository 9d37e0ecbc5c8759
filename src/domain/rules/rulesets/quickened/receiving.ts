import { nearestWithin } from '../../common/staging.js';
import type { BeheadingRules } from '../../ruleset.js';
import type { QuickenedOptions } from './options.js';
import type { QuickenedSheet } from './sheet.js';
import { absorb } from './beheading.js';

export const REACH_METERS = 300;

/** Q6. */
export const beheading: BeheadingRules<QuickenedSheet, QuickenedOptions> = {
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
};
