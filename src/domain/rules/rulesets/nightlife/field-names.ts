import { ABILITIES, nameAbility } from './tables.js';

/** What steps call the sheet's fields, where the keys would not read well aloud. */
export const FIELD_NAMES = {
  ...Object.fromEntries(
    ABILITIES.flatMap((ability) => [
      [`abilities.${ability}`, nameAbility(ability)] as const,
      [`injuries.drained.${ability}`, `drained ${nameAbility(ability)}`] as const,
    ]),
  ),
  'survivalPoints.max': 'maximum Survival Points',
  'survivalPoints.current': 'Survival Points',
  humanity: 'Humanity',
  'powerless.hours': 'hours without powers',
  'powerless.until': null,
  'injuries.lostLimbs.*': 'lost limb (*)',
  'injuries.lostLimbs.*.points': 'wound of the stump (*)',
  'injuries.lostLimbs.*.daysLeft': 'days to regrow (*)',
  'injuries.slowPoints': 'slow wounds',
  'injuries.yearsOlder': 'years of magical ageing',
  'fatigue.percent': 'fatigue',
  'fatigue.turns': 'turns of fatigue',
  trainingDays: 'days of training left',
  turnsUnconscious: null,
};

/** What forms and sheets call a key or a value, where it would not read well. */
export const LABELS = {
  survivalPoints: 'Survival Points',
  senseYards: 'Senses, in yards',
  senseMeters: 'Senses, in metres',
  survivalPointsPerTurn: 'Survival Points healed a turn',
  abilityPointsPerHour: 'Ability points regained an hour',
  socialPenaltyPercent: 'Social penalty, in per cent',
  maxLoss: 'Maximum Quickening lost',
  nearImmortal: 'Near an immortal',
  'quickening-check': 'Quickening Check',
  'bond-sword': 'Bond with a weapon',
  spend: 'Spend Quickening',
};
