import { toRulings } from '../../to-rulings.js';

export const RULINGS = toRulings({
  N1: [
    'The rulebook leaves ordinary statistics to its host system. An average ability is 20 and a random one 4d10, before the bonuses; Survival Points are Fitness + Luck; a random age is 20 + 4d100.',
  ],
  N3: [
    'An ability, a skill and a Will save are rolled like a Quickening Check. An untrained skill is at 0%.',
  ],
  N4: [
    'An unknown age adds nothing to the range. Strong and Soft Quickening cancel out, and neither counts before First Death.',
  ],
  N5: [
    "The range for a receiver and for the storm is the victim's own, which neither Strong nor Soft changes. A yard counts as 0.9144 m.",
    'The storm strikes partners, bystanders in range or at no stated distance, and a victor who was not shooting. Each immortal has the save. It takes no Survival Points below 0.',
    "A mortal or a pre-immortal has no save. A storm of 40, an average mortal's Survival Points, strikes them down, and whether they die of it is for the Storyteller to record.",
    `The order is dishonour, noting the receiver's score, absorbing, partners, the storm, light or dark, then fatigue, which adds to any that is left. "Absorbed" always means the victim's half alone.`,
  ],
  N6: [
    'The Check is on the score noted before absorbing.',
    'The switch is light if the victim had more Humanity than the receiver, and dark otherwise.',
  ],
  N8: [
    'Dishonour is paid for before absorbing, and after the drain of holy ground. It ends every power that is running.',
    "The 24 hours end when a deed's date is past them, or when that much time is spent recovering.",
  ],
  N9: [
    "Beheading an immortal on holy ground costs what attacking a mortal there does. No storm breaks, and every point that the victim had goes into the ground. The striker's maximum drops too if the Storyteller chooses.",
    'A failed Will check forbids attacks for one round. A blow that the Storyteller records without a check has passed it. A winner who fails it spares a fighter who has yielded.',
    'Holy ground ends every power that is running. In a duel it drains an immortal for the first attack on a mortal, and again for a killing.',
  ],
  N10: [
    'Only a duel between immortals binds its fighters. Every immortal in it makes the Check, whoever tries to break off. What a failure costs is rounded down. In a refereed duel a fighter may try once a round.',
    'A newcomer gets in only if both of the first two fighters pass a Check, which they roll again as each round ends. At the table, a newcomer for whom nobody rolls has got in. One who is kept out has broken the Rule, but is no partner at the beheading.',
  ],
  N11: [
    'Each hour restores Fitness + a tenth of the missing Quickening, up to the maximum. Between deeds, that is each time the clock strikes, and never on holy ground.',
    'At 0 Survival Points an immortal lies as if dead, and revives with the first that regenerates. In a refereed duel, none does in the round of the fall.',
    'A turn is 6 seconds, and one round of a duel. A month is 30 days. No rate or duration is below 1 before it is halved or doubled.',
  ],
  N12: ['A change of weapon needs no training and always takes: its Check only decides the cost.'],
  N13: [
    'One use of Empower Bonded Weapon raises the chance to hit or the damage, not both. A second use of a power on the same figure replaces the first.',
    "Quickening Fate's Checks are on the score that is left after paying for it.",
    "Quickening Luck rolls a failure again at the same chance, and never takes the last point. Bought in advance in a duel, it serves the round's first failed attack, parry, or Check to break off or to let an ally in.",
  ],
  N14: ['A scar can be bought off like any disadvantage, which gives its 5 ability points back.'],
  N15: [
    'The host system is not given, so a refereed duel is our own. Initiative is d100 + Dexterity, rolled once, and each fighter has one turn a round.',
    'An attack and its parry are each a Check on the best skill with the bonded weapon or a blade, + half of Dexterity. The attack lands unless the parry passes by as much or more.',
    'A blade does 2d10 + half of Strength. From round 11, every blow does 1 more for each round past the tenth.',
    'A shot is a Check on the best ranged skill + half of Dexterity, cannot be parried, and does 2d10 + 10.',
    'Each lost arm, hand, leg or foot takes 20% from attacks and parries. A refereed blow severs nothing.',
    'A fighter who is down is beheaded with no roll. A mortal has 20 in every ability and a sword at 25%.',
  ],
});
