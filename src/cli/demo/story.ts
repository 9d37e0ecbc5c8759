// The events of the first film, as request bodies.

export const CAMPAIGN = { name: 'Highlander', ruleset: 'narrative', public: true, present: '1986' };

export const PLACES = [
  { name: 'Scotland' },
  {
    name: 'Glenfinnan',
    parent: 'scotland',
    latitude: 56.871,
    longitude: -5.438,
    description: 'A village at the head of Loch Shiel.',
  },
  {
    name: "Connor and Heather's tower",
    slug: 'the-tower',
    parent: 'scotland',
    description: 'A lonely keep with a forge, far from the clan.',
  },
  {
    name: 'New York',
    aliases: [{ name: 'New Amsterdam', from: '1625', to: '1664' }],
    latitude: 40.7128,
    longitude: -74.006,
  },
  {
    name: 'Madison Square Garden car park',
    slug: 'the-garden',
    parent: 'new-york',
    latitude: 40.7505,
    longitude: -73.9934,
  },
  { name: 'An alley in Manhattan', slug: 'the-alley', parent: 'new-york' },
  { name: 'New Jersey' },
  {
    name: 'A church in Manhattan',
    slug: 'the-church',
    parent: 'new-york',
    holyGround: true,
    description: 'Where Connor and the Kurgan could only talk.',
  },
  { name: 'Silvercup Studios', parent: 'new-york', latitude: 40.7508, longitude: -73.9437 },
];

export const CHARACTERS = [
  {
    name: 'Juan Sánchez Villa-Lobos Ramírez',
    slug: 'ramirez',
    born: '896 BC',
    origin: 'Egypt',
    occupation: 'Metallurgist to the King of Spain',
    biography:
      'He sought Connor out, told him what he was, and taught him the sword and the Rules.',
  },
  {
    name: 'Connor MacLeod',
    slug: 'connor',
    aliases: [{ name: 'Russell Nash', to: '1985' }, 'The Highlander'],
    born: '1518',
    firstDeath: {
      date: '1536',
      place: 'glenfinnan',
      manner: 'Run through by the Kurgan in a clan battle',
    },
    teachers: [{ character: 'ramirez', from: '1541', to: '1542' }],
    origin: 'Glenfinnan, Scotland',
    occupation: 'Antiques dealer',
    affiliation: 'Clan MacLeod',
    biography:
      'His village drove him out for rising from his deathbed. He has outlived everyone since.',
    sources: ['Highlander, 1986'],
    fields: { Sword: 'Katana' },
  },
  {
    name: 'The Kurgan',
    slug: 'kurgan',
    aliases: ['Victor Kruger'],
    born: 'c. 1000 BC',
    origin: 'The Russian steppes',
    biography: 'The strongest of them, and the last one whom anybody would want to win.',
    tags: ['Villain'],
    fields: { Sword: 'Broadsword' },
  },
  { name: 'Iman Fasil', slug: 'fasil', biography: 'He came to New York with a rare Toledo blade.' },
  {
    name: 'Sunda Kastagir',
    slug: 'kastagir',
    biography: 'An old friend of Connor, who would sooner drink than duel.',
  },
  { name: 'Osta Vazilek', slug: 'vazilek', biography: 'Known only from a police report.' },
  {
    name: 'Heather MacLeod',
    slug: 'heather',
    kind: 'mortal',
    born: 'c. 1520',
    died: { date: '1590', place: 'the-tower', cause: 'Old age' },
    biography: "[[Connor MacLeod|Connor]]'s wife, who grew old beside him.",
  },
  { name: 'Brenda Wyatt', slug: 'brenda', kind: 'mortal', occupation: 'Forensic scientist' },
  {
    name: 'Rachel Ellenstein',
    slug: 'rachel',
    kind: 'mortal',
    born: 'c. 1937',
    occupation: 'Secretary',
  },
  {
    name: 'Edith Marlowe',
    slug: 'marlowe',
    kind: 'mortal',
    occupation: 'Bookbinder',
    affiliation: 'The Watchers',
    biography: 'She took the shop across from Nash Antiques, and has never been inside.',
  },
];

/** The one fight that a Watcher saw from start to finish. */
export const DUEL = {
  opening: { combatants: ['connor', 'fasil'], date: '1985', place: 'the-garden' },
  moves: [
    { character: 'fasil', move: 'next-round' },
    { character: 'connor', move: 'next-round' },
    { character: 'connor', move: 'behead' },
  ],
  notes: 'Fought among parked cars, under a wrestling crowd.',
};

/** In reverse order of date, to show that history can be entered in any order. */
export const BEHEADINGS = [
  {
    victim: 'kurgan',
    victor: 'connor',
    date: '1985',
    place: 'silvercup-studios',
    bystanders: [{ character: 'brenda', distanceMeters: 15 }],
    notes: 'The Kurgan carried Brenda off to draw Connor to the roof, and lost the fight below it.',
  },
  {
    victim: 'kastagir',
    victor: 'kurgan',
    date: '1985',
    place: 'the-alley',
    notes: 'A passer-by shot the victor, to no effect.',
  },
  { victim: 'vazilek', victor: 'kurgan', date: '1985', place: 'new-jersey' },
  {
    victim: 'ramirez',
    victor: 'kurgan',
    date: '1542',
    place: 'the-tower',
    bystanders: [{ character: 'heather', distanceMeters: 10 }],
    notes: 'The Kurgan came for the pupil, and found only the teacher at home.',
  },
];

export const GATHERING = { date: '1985', place: 'new-york' };

export const PRIZE = { claimant: 'connor', date: '1985', place: 'silvercup-studios' };
