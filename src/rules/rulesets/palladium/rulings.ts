import type { Ruling } from '../../ruleset.js';

const OPEN: readonly Ruling[] = [
  { rule: 'P1', text: 'A Quickening score is the permanent pool.' },
  { rule: 'P1', text: 'Wealth and light or dark points are rolled for whole centuries only.' },
  {
    rule: 'P1',
    text: 'As in the host system, a new level adds 1d6 Hit Points and a level to every skill.',
  },
  {
    rule: 'P2',
    text: 'At 1,000 and every 150 years after, age adds 2 R.C.C. skills and 1 secondary, or 1 program, 1 secondary and 1%.',
  },
  { rule: 'P2', text: 'With no known birth, an immortal ages from 0.' },
  {
    rule: 'P2',
    text: 'A base percentage is that of level 1, and each later level adds 5%, up to 98%.',
  },
  {
    rule: 'P2',
    text: 'Tao is paid from R.C.C. picks and then secondary ones, and its bonuses add to those already won.',
  },
  {
    rule: 'P3',
    text: 'With no immortal victor the ether takes the Quickening, and the storm still breaks.',
  },
  { rule: 'P4', text: 'A selfish victim adds no extra point.' },
  { rule: 'P4', text: 'Unless the victim has the higher M.E., no light or dark points pass.' },
  { rule: 'P4', text: 'A possessed immortal who fails the roll to come back stays as before.' },
  { rule: 'P4', text: 'Beating the double restores the alignment, and leaves the points.' },
  {
    rule: 'P5',
    text: 'A loss of 10 is up to 10 from each pool, and death goes by the permanent one alone.',
  },
  {
    rule: 'P5',
    text: "A partner's death is a link in the victor's lineage, but passes no light or dark points.",
  },
  { rule: 'P7', text: 'Damage that has not yet healed counts towards destruction.' },
  { rule: 'P8', text: 'Current Quickening never exceeds permanent; the ether takes any excess.' },
  { rule: 'P8', text: 'At 0 Hit Points or fewer an immortal lies dead, and revives above 0.' },
  { rule: 'P8', text: 'Wounds of different paces heal side by side, in whole periods.' },
  { rule: 'P8', text: "A mortal's pace is 4 S.D.C. and 2 Hit Points a day." },
  { rule: 'P9', text: 'The range is the sum of the two permanent pools.' },
  { rule: 'P10', text: 'One use of Greater Healing regrows one limb, or heals all damage.' },
  {
    rule: 'P10',
    text: 'The Last is bought once for each ability, and a use costs what the Storyteller asks.',
  },
  { rule: 'P11', text: 'A called shot with no stated number needs 14.' },
];

const HOLY_GROUND = [
  'One Mega-Damage is 100 ordinary, so a Mega Quickening all but surely destroys the victor.',
  'Whenever both die, the ground takes the Quickening of both.',
  'After a Backfire the victor absorbs, unless the damage exceeds current S.D.C. and Hit Points, which kills.',
  "Powers backfire until the Backfire's damage has healed.",
  'A victor who receives the Mark does absorb.',
  "Killing the marked on holy ground is still a breach. It skips the table, and the ground takes the victim's points and 10 of the victor's, who lives even at 0.",
];

export const RULINGS: readonly Ruling[] = [
  ...OPEN,
  ...HOLY_GROUND.map((text) => ({ rule: 'P6', text, secret: true })),
];
