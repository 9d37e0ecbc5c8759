// The Salt Road's deeds, as request bodies.

/** In order of date, so that none has to be judged again. */
export const BEHEADINGS = [
  {
    victim: 'arrun',
    victor: 'segomar',
    date: 'c. 450 BC',
    place: 'hallstatt',
    notes: 'He knocked the salt from [[Eppia]]’s hand. Her pupil took it badly.',
  },
  {
    victim: 'segomar',
    victor: 'himilk',
    date: '218 BC',
    place: 'cadiz',
    notes: 'Two days after the anniversary of their supper.',
  },
  {
    victim: 'dagan',
    victor: 'kleio',
    date: 'c. 40 BC',
    place: 'dead-sea',
    notes: 'She hired his boat, and rowed it back herself.',
  },
  {
    victim: 'himilk',
    victor: 'kleio',
    date: 'AD 79',
    place: 'ostia',
    bystanders: [{ character: 'maur', distanceMeters: 30 }],
    notes: 'For [[Segomar]]. Her pupil watched the lightning with great attention.',
  },
  {
    victim: 'kleio',
    victor: 'farrukh',
    date: '6th century',
    place: 'chehrabad',
    notes: 'Maur was a day behind her. She chose who would have what she carried.',
  },
  {
    victim: 'wulfric',
    victor: 'farrukh',
    date: '990s',
    place: 'istanbul',
    notes: 'He came about a toothache, and drew on the physician.',
  },
  {
    victim: 'farrukh',
    victor: 'maur',
    date: '13 April 1204',
    place: 'istanbul',
    notes: 'With the city burning, nobody noticed one more fire.',
    tags: ['Turning point'],
  },
  {
    victim: 'yaro',
    victor: 'tanfust',
    date: '1352',
    place: 'taghaza',
    notes: 'She led two hundred diggers out that night.',
  },
  {
    victim: 'gunnar',
    victor: 'ilka',
    date: 'winter 1471',
    place: 'luneburg',
    notes: 'It began as a dispute over a bill.',
  },
  {
    victim: 'nikte',
    victor: 'maur',
    date: '1540s',
    place: 'rio-lagartos',
    notes: 'He stayed as her guest for a year and two days.',
  },
  {
    victim: 'baltasar',
    victor: 'killa',
    date: '1611',
    place: 'uyuni',
    notes: 'The flat was under an inch of water, and showed the lightning twice.',
  },
  {
    victim: 'eppia',
    victor: 'maur',
    date: '24 December 1699',
    place: 'salt-chapel',
    bystanders: [{ character: 'kazimierz', distanceMeters: 8 }],
    notes:
      'She held out the salt, and he drew **on holy ground**. The mine took everything that he had come for.',
    tags: ['Turning point'],
    sources: ['The confession of Brother Kazimierz'],
  },
  {
    victim: 'margot',
    victor: 'brossard',
    date: '7 March 1794',
    place: 'guerande',
    bystanders: [{ character: 'ilka', distanceMeters: 12 }],
    notes: 'By guillotine. [[Ilka Varga|Ilka]] had come with a forged pardon, a minute late.',
  },
  {
    victim: 'devraj',
    victor: 'anselm',
    victorVisibility: 'storyteller',
    date: 'April 1930',
    place: 'kutch',
    notes: 'He greeted his own Watcher by a name that was sixty years old.',
  },
];

export const GATHERING = { date: '1 September 2024', place: 'trieste' };

export const ACTIONS = [
  {
    character: 'tam',
    type: 'roll',
    traits: ['dexterity', 'stealth'],
    difficulty: 7,
    date: '28 September 2024',
    place: 'old-port',
    notes: 'Following [[Vesna Kroll|Kroll]] through the warehouses.',
  },
  {
    character: 'ilka',
    type: 'gain-experience',
    points: 5,
    date: '5 October 2024',
    notes: 'For getting everyone to one table.',
  },
  {
    character: 'tam',
    type: 'gain-experience',
    points: 8,
    date: '5 October 2024',
    notes: 'For living through September.',
  },
  {
    character: 'tam',
    type: 'spend-experience',
    group: 'abilities',
    trait: 'alertness',
    date: '8 October 2024',
  },
];

export const ADJUSTMENT = {
  character: 'tam',
  reason: 'Crake’s knowledge of the docks has stayed with him',
  add: { abilities: { streetwise: 1 } },
  date: '9 October 2024',
};
