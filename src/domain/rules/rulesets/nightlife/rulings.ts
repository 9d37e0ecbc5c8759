import { toRulings } from '../../to-rulings.js';

export const RULINGS = toRulings({
  N1: [
    'The rulebook leaves ordinary statistics to its host system. An average ability is 20 and a random one 4d10, before the bonuses; Survival Points are Fitness + Luck; a random age is 20 + 4d100.',
  ],
  N3: ['A Will check or save is rolled like a Quickening Check, against Will.'],
  N4: [
    'An unknown age adds nothing to the range. Strong and Soft Quickening cancel out, and neither counts before First Death.',
  ],
  N5: [
    "The range for a receiver and for the storm is the victim's own, which neither Strong nor Soft changes. A yard counts as 0.9144 m.",
    'Survival Points never fall below 0 from the storm. Only the receiver loses any; the Storyteller judges what else it hits.',
    `The order is dishonour, noting the receiver's score, absorbing, partners, the storm save, then light or dark. "Absorbed" always means the victim's half alone.`,
  ],
  N6: [
    'The Check is on the score noted before absorbing.',
    'The switch is light if the victim had more Humanity than the receiver, and dark otherwise.',
  ],
  N8: [
    'Dishonour is paid for before absorbing, and after the drain of holy ground.',
    "The 24 hours end when a deed's date is past them, or when that much time is spent recovering.",
  ],
  N9: [
    "Beheading an immortal on holy ground costs what attacking a mortal there does. No storm breaks, and every point that the victim had goes into the ground. The striker's maximum drops too if the Storyteller chooses.",
    'A recorded beheading on holy ground has passed its Will check.',
  ],
  N10: [
    'Every fighter makes the Check, whoever tries to break off. What a failure costs is rounded down.',
  ],
  N11: [
    'Each whole hour restores Fitness + a tenth of the missing Quickening, up to the maximum.',
    'At 0 Survival Points an immortal lies as if dead, and revives with the first that regenerates.',
    'A minute is 10 turns and a month 30 days. No rate or duration is below 1 before it is halved or doubled.',
    'Rates, ranges and Will use an ability as the sheet states it, neither drained nor empowered.',
  ],
  N12: ['A change of weapon needs no training and always takes: its Check only decides the cost.'],
  N13: [
    'One use of Empower Bonded Weapon raises the chance to hit or the damage, not both.',
    "Quickening Fate's Checks are on the score that is left after paying for it.",
  ],
  N14: ['A scar can be bought off like any disadvantage, which gives its 5 ability points back.'],
});
