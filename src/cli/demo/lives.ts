// The demo's story events, relationships and groups, as request bodies.

export const STORY_EVENTS = [
  {
    title: 'A stranger rides up to the tower',
    type: 'meeting',
    date: '1541',
    place: 'the-tower',
    people: [{ character: 'ramirez', role: 'Visitor' }, 'connor', 'heather'],
    body: '[[Ramirez]] knew who had been driven out of [[Glenfinnan]], and why.',
  },
  {
    title: 'The years at the forge',
    type: 'residence',
    date: '1539',
    until: '1590',
    place: 'the-tower',
    people: ['connor', 'heather'],
  },
  {
    title: 'A party in Boston',
    type: 'meeting',
    date: '1783',
    people: ['connor', 'kastagir'],
    tags: ['Flashback'],
  },
  {
    title: 'A child is found in the ruins',
    type: 'meeting',
    date: '1943',
    people: [{ character: 'connor', role: 'Rescuer' }, 'rachel'],
    tags: ['Flashback'],
  },
  {
    title: 'Nash Antiques',
    type: 'residence',
    date: '1946',
    until: '1985',
    place: 'new-york',
    people: ['connor', 'rachel'],
  },
  {
    title: 'Words on holy ground',
    type: 'meeting',
    date: '1985',
    place: 'the-church',
    people: [
      'connor',
      'kurgan',
      { character: 'marlowe', role: 'In the last pew', visibility: 'watchers' },
    ],
    body: 'Neither could draw a sword. %%Here [[Connor MacLeod]] learned what else happened in 1542.%%',
  },
];

export const RELATIONSHIPS = [
  {
    character: 'connor',
    type: 'husband',
    inverseType: 'wife',
    other: 'heather',
    from: '1539',
    to: '1590',
  },
  { character: 'connor', type: 'enemy', other: 'kurgan', from: '1536', to: '1985' },
  { character: 'connor', type: 'friend', other: 'kastagir', from: '1783', to: '1985' },
  { character: 'connor', type: 'guardian', other: 'rachel', from: '1943' },
  { character: 'brenda', type: 'lover', other: 'connor', from: '1985' },
];

export const GROUPS = [
  {
    name: 'Clan MacLeod',
    description: 'The people of [[Glenfinnan]].',
    members: [
      { character: 'connor', from: '1518', to: '1536' },
      { character: 'heather', role: 'By marriage', from: '1539' },
    ],
  },
  {
    name: 'The Watchers',
    description: 'They record the Game, and take no part in it.',
    members: [{ character: 'marlowe', role: 'Field Watcher', from: '1971' }],
  },
];
