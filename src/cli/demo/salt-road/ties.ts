// The Salt Road's relationships and groups, as request bodies.

export const RELATIONSHIPS = [
  {
    character: 'ilka',
    type: 'wife',
    inverseType: 'husband',
    other: 'andras',
    from: '1232',
    to: '1281',
  },
  { character: 'ilka', type: 'friend', other: 'tanfust', from: '1351' },
  {
    character: 'ilka',
    type: 'enemy',
    other: 'maur',
    from: '1699',
    notes: 'Since [[St Anthony’s Chapel|the chapel]].',
  },
  { character: 'ilka', type: 'partner', other: 'margot', from: '1770', to: '1794' },
  { character: 'tam', type: 'brother', inverseType: 'sister', other: 'elspeth' },
  { character: 'tam', type: 'friend', other: 'noor', from: '2023' },
  { character: 'maur', type: 'employer', other: 'kroll', from: '1959' },
  {
    character: 'anselm',
    type: 'informant',
    inverseType: 'handler',
    other: 'maur',
    from: '1930',
    visibility: 'storyteller',
    notes: 'Maur knows who killed [[Devraj Agariya|Devraj]].',
  },
];

export const GROUPS = [
  {
    name: 'The Salt Oath',
    slug: 'salt-oath',
    description:
      '*Whoever shares my salt is safe from me for a year and a day.* It is no Rule, only a promise, first made at [[Hallstatt]].',
    members: [
      { character: 'eppia', role: 'Keeper', from: 'c. 500 BC', to: '1699' },
      { character: 'segomar', from: 'c. 500 BC', to: '218 BC' },
      { character: 'ferryman', from: 'c. 500 BC' },
      { character: 'ishara', role: 'Founder' },
      { character: 'kleio', from: '60 BC', to: '6th century' },
      { character: 'maur', from: 'AD 101', to: '1699' },
      { character: 'farrukh', from: '450', to: '1204' },
      { character: 'tanfust', from: '1075' },
      { character: 'ilka', role: 'Keeper after Eppia', from: '1242' },
      { character: 'devraj', from: '1690', to: '1930' },
      { character: 'margot', from: '1770', to: '1794' },
      { character: 'shen', from: '1869' },
      { character: 'tam', from: '1914' },
    ],
  },
  {
    name: 'Mohr Assurance',
    description: 'Insurers of cargo since 1871, with very good records of who travels where.',
    members: [
      { character: 'maur', role: 'Chairman', from: '1871' },
      { character: 'kroll', role: 'Claims', from: '1959' },
      { character: 'crake', role: 'Collections', from: '1984', to: '2024' },
      { character: 'anselm', role: 'On a retainer', from: '1930', visibility: 'storyteller' },
    ],
  },
  {
    name: 'The Watchers',
    description: 'They record the Game, and take no part in it.',
    members: [
      { character: 'kazimierz', from: '1685', to: '1702' },
      { character: 'anselm', role: 'Archivist' },
      { character: 'miriam', role: 'Field Watcher', from: '1994' },
      // A deliberate continuity problem: a slip for 2023, since Joss was born in 1996.
      { character: 'joss', role: 'Field Watcher', from: '1923' },
    ],
  },
];
