import type { Emblem } from '../draw-emblem.js';

const OXBLOOD = '#6e2219';
const BLUE = '#1f4f73';
const BROWN = '#2a1a16';
const GREEN = '#2f4a38';
const OCHRE = '#7a5230';

/** The portraits, by character's slug. */
export const EMBLEMS: Record<string, Emblem> = {
  // A cartwheel.
  ilka: {
    background: OXBLOOD,
    circles: ['0,0,62', '0,0,12'],
    lines: [
      '0,12 0,62',
      '0,-12 0,-62',
      '10,6 54,31',
      '-10,6 -54,31',
      '10,-6 54,-31',
      '-10,-6 -54,-31',
    ],
  },
  // An anchor.
  tam: {
    background: BLUE,
    circles: ['0,-56,12'],
    lines: ['0,-44 0,64', '-28,-26 28,-26', '-56,18 -46,42 -26,58 0,64 26,58 46,42 56,18'],
  },
  // A pair of scales.
  maur: {
    background: BROWN,
    lines: [
      '0,-64 0,58',
      '-26,58 26,58',
      '-46,-34 46,-46',
      '-46,-34 -66,22 -26,22 -46,-34',
      '46,-46 26,10 66,10 46,-46',
    ],
  },
  // A star.
  tanfust: {
    background: OCHRE,
    lines: ['0,-72 16,-16 72,0 16,16 0,72 -16,16 -72,0 -16,-16 0,-72'],
    circles: ['0,0,3'],
  },
  // A derrick.
  shen: {
    background: GREEN,
    circles: ['0,-60,10'],
    lines: ['-42,58 -8,-50 8,-50 42,58', '-20,-14 20,-14 -31,22 31,22 -42,58 42,58'],
  },
  // The moon over mountains.
  killa: {
    background: BLUE,
    circles: ['26,-42,16'],
    lines: ['-66,40 -26,-26 4,22 24,0 66,40 -66,40'],
  },
  // A boat and oar.
  ferryman: { background: GREEN, lines: ['-70,0 -44,32 44,32 70,0 -70,0', '36,-58 -18,62'] },
  // A salt crystal.
  eppia: {
    background: OCHRE,
    lines: ['0,-66 57,-33 57,33 0,66 -57,33 -57,-33 0,-66', '-57,-33 0,0 57,-33', '0,0 0,66'],
  },
  // Crossed swords.
  kroll: {
    background: BROWN,
    lines: ['-50,54 52,-54', '50,54 -52,-54', '-46,22 -20,48', '46,22 20,48'],
  },
  // An eye.
  miriam: {
    background: OXBLOOD,
    circles: ['0,0,20', '0,0,3'],
    lines: ['-72,0 -38,-28 0,-38 38,-28 72,0 38,28 0,38 -38,28 -72,0'],
  },
};
