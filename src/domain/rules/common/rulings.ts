import type { Ruling } from '../ruleset.js';

/** The rulings that hold under every ruleset. */
export const COMMON_RULINGS: readonly Ruling[] = [
  { rule: 'C1', text: 'Ganging up on a mortal or a pre-immortal breaks no Rule.' },
  { rule: 'C5', text: 'A Watcher does not count as a mortal witness.' },
  { rule: 'C6', text: 'A beheaded mortal or pre-immortal dies, and no Quickening moves.' },
  {
    rule: 'C6',
    text: "An immortal's final end without a sword counts as a beheading with no victor and nobody near.",
  },
  {
    rule: 'C7',
    text: 'Holy ground is judged first, then who receives, then partners, then dark Quickening. Of several bystanders the nearest receives; one with no distance is in range but farthest.',
  },
  { rule: 'C10', text: 'The average immortal fills whatever a sheet leaves out.' },
];
