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
];

const POWERS_IN_A_DUEL = [
  "In a duel a power is used on one's own turn, at most once a melee, and the present melee counts as the first that it lasts.",
  'Mental Assault, Induce Pain and Greater Healing take an attack, and the other powers none. Whoever loses initiative goes last, and the order starts again.',
  "Extraordinary Endurance's S.D.C. is lost first. Heal Self lasts until its user is whole or down.",
];

const DUEL = [
  'A called shot with no stated number needs 14.',
  'As in the host system, P.S. over 15 adds its excess to damage, and every 2 P.P. over 14 add 1 to strike, parry and dodge. A stated combat bonus includes them.',
  'A melee is 15 seconds. Each begins with initiative, where a tie is rolled again, and the fighters then take turns at one attack each. A newcomer comes last.',
  'A parry is free. A dodge or a riposte takes the next attack, and only a dodge can take it from the next melee. After a leap back, each spends one more to close.',
  'A natural 20 is a critical strike, which doubles damage, or triples that of a charge. A death blow doubles it and goes straight to Hit Points. A stun ends the attacks of that melee.',
  'A riposte and the strike after a feint keep their bonus to damage, and any penalty. The bonus to feint counts only against the defence.',
  'A charge gives its free strike, and a power blow leaves its opening, even on a miss.',
  'Balance is rolled against the better of Acrobatics and Gymnastics, at 50% if the sheet has no figure.',
  'The first whole weapon on the sheet is in hand, and the rest are spares. One with no readable damage does 1d8. To pick one up or draw one takes an attack.',
  'Bare hands do 1d4, or the die of a known kick, and cannot parry a weapon. A blow that lands does at least 1.',
  'Once no foe stands, one who is down is beheaded with no roll, by any whole blade there. With none, the duel is broken off.',
  "Only ordinary wounds regenerate during a duel, and a lost limb brings no penalty but what the sheet's bonuses show.",
];

const HOLY_GROUND = [
  'One Mega-Damage is 100 ordinary, so a Mega Quickening all but surely destroys the victor.',
  'Whenever both die, the ground takes the Quickening of both.',
  'After a Backfire the victor absorbs, unless the damage exceeds current S.D.C. and Hit Points, which kills.',
  "Powers backfire until the Backfire's damage has healed. A duel does not apply that, since all of its steps are open.",
  'A victor who receives the Mark does absorb.',
  "Killing the marked on holy ground is still a breach. It skips the table, and the ground takes the victim's points and 10 of the victor's, who lives even at 0.",
];

export const RULINGS: readonly Ruling[] = [
  ...OPEN,
  ...POWERS_IN_A_DUEL.map((text) => ({ rule: 'P10', text })),
  ...DUEL.map((text) => ({ rule: 'P11', text })),
  ...HOLY_GROUND.map((text) => ({ rule: 'P6', text, secret: true })),
];
