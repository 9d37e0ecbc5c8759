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
    "Under skill programs, the percentage that age adds is not in a sheet's figures: it is added to each roll.",
  ],
  P3: [
    'With no immortal victor the ether takes the Quickening, and the storm still breaks.',
    'Partners and bystanders are harmed only if the Storyteller says that they are exposed. One roll serves for all, and a partner or a bystander with no distance is in reach.',
  ],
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
  P7: [
    'Damage that has not yet healed counts towards destruction.',
    'A blow can be pulled with no roll. If it would destroy the body, it only takes Hit Points to 0. The free strike after a charge is always pulled.',
  ],
  P8: [
    'Current Quickening never exceeds permanent; the ether takes any excess.',
    'At 0 Hit Points or fewer an immortal lies dead, and revives above 0.',
    'Wounds heal evenly, a point at a time, and those of different paces side by side. In a duel, an ordinary wound regains 1 S.D.C. every 4 melees and 1 Hit Point every 20.',
    "A mortal's pace is 4 S.D.C. and 2 Hit Points a day.",
    'Each arm or hand lost is -2 to strike and parry. With no hand, a fighter can hold no weapon, parry nothing and take no head.',
    'Each leg or foot lost is -2 to strike and parry, -4 to dodge and half of Spd, and rules out charges, trips, leaps, throws and kicks.',
  ],
  P9: ['The range is the sum of the two permanent pools.'],
  P10: [
    'One use of Greater Healing regrows one limb with its hand or foot, or heals all damage.',
    'The Last is bought once for each ability, and a use costs what the Storyteller asks.',
    "In a duel a power is used on one's own turn, at most once a melee, and the present melee counts as the first that it lasts.",
    'Mental Assault, Induce Pain and Greater Healing take an attack, and the other powers none. Whoever loses initiative goes last, and the order starts again.',
    'What is in use on a sheet goes on into a duel. Powers begun in a duel end with it, but a wait and the effect of Mental Assault do not.',
    'A skill from Quickening Memory lasts an hour.',
    'Heightened Senses reach as many feet as the permanent pool and the energy that is sensed.',
    'An immortal who runs out of air lies dead, at 0 Hit Points.',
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
    "A leap attack or a jump kick must be a melee's first attack, and takes them all. Rolling with an impact takes the next attack, and halves a punch, a kick or a throw.",
    'A mortal has 10 in each attribute, 13 Hit Points, 12 S.D.C., a sword and no bonuses. A mortal who falls and is spared, and anyone who escapes, has at least 1 Hit Point.',
  ],
  P12: [
    'A skill succeeds on a d100 of its percentage or less, and never on 99 or 100. One with no figure starts at 30%, and one that is not on the sheet is tried at I.Q. percent.',
    "A proficiency with another weapon is rolled as a strike, and adds to Hand to Hand's bonus.",
    'An attribute succeeds on a d20 of its score or less, and never on 20.',
    'To win trust or intimidate is 5% for each point of M.A. over 8, and to charm or impress 5% for each point of P.B. over 10.',
    'A save needs 12 against magic and insanity, 14 against poison, toxins and radiation, and 15 against drugs. Every 2 M.E. over 14 add 1 against psionics and insanity, and P.E. does so against the others but possession.',
  ],
});

const SECRET_RULINGS = toRulings({
  P6: [
    'One Mega-Damage is 100 ordinary, so a Mega Quickening all but surely destroys the victor, and anyone in reach who is exposed.',
    'Whenever both die, the ground takes the Quickening of both.',
    'After a Backfire the victor absorbs, unless the damage exceeds current S.D.C. and Hit Points, which kills.',
    "Powers backfire until the Backfire's damage has healed. A bonus is then a penalty of the same size, a psionic attack strikes its user, and Empower Weapon damages the weapon. The steps say only that the power turns on its user.",
    'A victor who receives the Mark does absorb.',
    "Killing the marked on holy ground is still a breach. It skips the table, and the ground takes the victim's points and 10 of the victor's, who lives even at 0.",
  ],
});

export const RULINGS = [
  ...OPEN_RULINGS,
  ...SECRET_RULINGS.map((ruling) => ({ ...ruling, secret: true })),
];
