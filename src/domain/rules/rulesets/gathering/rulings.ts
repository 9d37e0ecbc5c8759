import { toRulings } from '../../to-rulings.js';

export const RULINGS = toRulings({
  G1: [
    'The budget counts ability dots as one total, since a sheet may name any ability. Dots left over pay for Sword dots.',
    'The rulebook prices neither Proficiencies nor Quickening in freebies, so dots beyond the start are findings of their own.',
  ],
  G3: [
    'The starting amount of temporary Quickening is also its limit, and dots gained later bring no free points.',
    'Points over a lowered limit go to the ether, points that do not fit stay in a sword, and a rating of 0 still holds 1.',
  ],
  G4: ['Storing points in a sword takes no roll. A sword that loses a dot keeps its capacity.'],
  G5: [
    "A Sword dot costs 5 × the current rating, as in the rulebook's example, and the first costs 5.",
    "Other dots have the host system's prices: 4 × the rating for an attribute, 2 × for an ability (3 if new) and 1 × for Willpower. Backgrounds can be bought only from a partner.",
    'Capacity is bought empty, and no higher than the rating (or 1). A new sword, and the dot that Melee gives each sword, stop at the total of 10.',
  ],
  G6: [
    'A long sleep counts again 7 days after the last that did, and each is taken to fall as early in a recovery as it can.',
    'The time between deeds is spent at rest, with one ordinary sleep for each midnight. A round lasts 3 seconds.',
    'Whoever lies dead or unconscious can neither act nor heal until that time has passed. The point regained on waking is booked at once.',
    'In a refereed duel nobody spends their last point. Whoever comes with none lies dead for the whole duel, and wakes with 1 if not beheaded. Between deeds, such an immortal wakes after 10 hours or a midnight.',
  ],
  G7: [
    "A mortal's pace is 1, 3, 7, 30, 60, 90 and 150 days for Bruised to Incapacitated, and days short of a level count towards it later.",
    'Points do not heal the head or neck. On revival, the levels forgotten are those quickest to heal.',
    'In a duel, only a wound interrupts rest, concentration or a draw. The rounds dead count from the round after the latest wound, and whoever is still dead at the end revives Incapacitated.',
  ],
  G8: [
    'A difficulty over 10 is impossible, though the point is spent, and none is below 2.',
    'A mortal who is probed has a Willpower of 3, unless the Storyteller states another.',
    'The rulebook gives the senses no range, so the Storyteller says who is near.',
  ],
  G9: [
    "First the victor's permanent rating rises by that of the victim. Temporary points pass next, as far as the raised limit allows. The rest, and what the victim's swords held, goes to the ether, as everything does with no immortal victor. The Storyteller names any trait dots gained, and a Sword dot brings capacity as a bought one does.",
  ],
  G10: [
    'A partner loses the temporary points but not the permanent rating, which the loss roll can still reduce.',
    'A lost trait that the Storyteller does not name is the highest of its group, first by name, found afresh for each dot.',
    "A bought dot costs half of what the victor's next dot would. A Sword dot goes to the victor's first sword.",
    'The Body of War is the sword of that name, or else the first sword of a partner who has that Proficiency.',
  ],
  G11: ['The penalty for holy ground is missing from the rulebook. The ground takes everything.'],
  G12: [
    "Entering a duel costs each fighter 1 point. Damage is Strength + the weapon's bonus, which is 4 unless stated, and 3 unsoaked levels to the neck behead.",
    'A fighter with only 1 point keeps it and fights, but goes without Proficiencies until a point can be spared for the entry, as after a draw from the sword. Such a fighter still counts as a partner.',
    'Every roll of a duel is at difficulty 6 unless the example says otherwise, and a botched attack, defence, damage or soak is a plain failure. Initiative has at least 1 die, and those who tie roll again.',
    "A fighter has one pool a round: dice given to an attack or defence come off every later one. Wounds take the host system's 0, 1, 1, 2, 2 and 5 dice from it, for Bruised to Crippled.",
    'Slash, thrust and chop differ only in the telling. Extra successes add no damage, a dodge holds on equal successes, and a block that loses the damage roll lets the difference through.',
    'A parried attacker is open, as are both fighters after an inside parry. Until they guard or their turn comes in a later round, they can parry only from the inside.',
    'One who guards may parry or block, one who declares a dodge may only dodge, and one who waits may use any defence. None of them attacks.',
    'A fighter who is Incapacitated or dead is down, acts last, and can be beheaded with no roll. A newcomer takes a turn from the next round on, and the first head ends the duel.',
    'A fighter with no sword uses Melee and a borrowed blade. Two swords that strike at once use the lower rating.',
  ],
  G13: ['No Sword is worth 3 points. No Buzz also rules out probing.'],
  G14: ['Flashback dots beyond what the age allows are not rolled.'],
  G15: [
    'The list of Proficiencies is missing from the rulebook, so the Storyteller names each, and states once on the sheet what it costs, how long it lasts and which rolls it adds dice to. Unless stated, it costs 1 point, lasts 10 minutes and adds a die a dot.',
    'Quickening itself may be stated as a Proficiency is. Its dots are the permanent rating, up to 10. A Proficiency taken from another immortal does what it did for them.',
    'The rulebook gives the Prize no figures, so it changes nothing on the sheet.',
    "In a duel, a Proficiency with stated dice takes no time. Any other takes the fighter's turn and 1 point unless another cost is given, and the Storyteller tells what it does.",
  ],
  G16: [
    'A point of Willpower buys a success, as in the host system, and so does a temporary point. Each can do so once a roll, and in a duel once a round, on an attack or a defence. No 1 cancels a bought success.',
    'A night of sleep restores a point of Willpower. Rolls use the whole rating, whatever has been spent.',
    'Wounds take dice from a trait roll, except one of Willpower alone, but not from a draw, a probe or a flashback. An unknown trait is rolled as 0 dots.',
  ],
});
