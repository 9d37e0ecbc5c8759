import { toRulings } from '../../to-rulings.js';

const OPEN_RULINGS = toRulings({
  P1: [
    'A Quickening score is the permanent pool.',
    'Wealth and light or dark points are rolled for whole centuries only.',
    'As in the host system, a new level adds 1d6 Hit Points and a level to every skill.',
  ],
  P2: [
    'At 1,000 and every 150 years after, age adds 2 R.C.C. skills and 1 secondary, or 1 program, 1 secondary and 1%.',
    'With no known birth, an immortal ages from 0.',
    'A base percentage is that of level 1, and each later level adds 5%, up to 98%.',
    'Tao is paid from R.C.C. picks and then secondary ones, and its bonuses add to those already won.',
  ],
  P3: ['With no immortal victor the ether takes the Quickening, and the storm still breaks.'],
  P4: [
    'A selfish victim adds no extra point.',
    'Unless the victim has the higher M.E., no light or dark points pass.',
    'A possessed immortal who fails the roll to come back stays as before.',
    'Beating the double restores the alignment, and leaves the points.',
  ],
  P5: [
    'A loss of 10 is up to 10 from each pool, and death goes by the permanent one alone.',
    "A partner's death is a link in the victor's lineage, but passes no light or dark points.",
  ],
  P7: ['Damage that has not yet healed counts towards destruction.'],
  P8: [
    'Current Quickening never exceeds permanent; the ether takes any excess.',
    'At 0 Hit Points or fewer an immortal lies dead, and revives above 0.',
    'Wounds of different paces heal side by side, in whole periods.',
    "A mortal's pace is 4 S.D.C. and 2 Hit Points a day.",
  ],
  P9: ['The range is the sum of the two permanent pools.'],
  P10: [
    'One use of Greater Healing regrows one limb, or heals all damage.',
    'The Last is bought once for each ability, and a use costs what the Storyteller asks.',
    "In a duel a power is used on one's own turn, at most once a melee, and the present melee counts as the first that it lasts.",
    'Mental Assault, Induce Pain and Greater Healing take an attack, and the other powers none. Whoever loses initiative goes last, and the order starts again.',
    "Extraordinary Endurance's S.D.C. is lost first. Heal Self lasts until its user is whole or down.",
  ],
  P11: [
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
  ],
});

const SECRET_RULINGS = toRulings({
  P6: [
    'One Mega-Damage is 100 ordinary, so a Mega Quickening all but surely destroys the victor.',
    'Whenever both die, the ground takes the Quickening of both.',
    'After a Backfire the victor absorbs, unless the damage exceeds current S.D.C. and Hit Points, which kills.',
    "Powers backfire until the Backfire's damage has healed. A duel does not apply that, since all of its steps are open.",
    'A victor who receives the Mark does absorb.',
    "Killing the marked on holy ground is still a breach. It skips the table, and the ground takes the victim's points and 10 of the victor's, who lives even at 0.",
  ],
});

export const RULINGS = [
  ...OPEN_RULINGS,
  ...SECRET_RULINGS.map((ruling) => ({ ...ruling, secret: true })),
];
