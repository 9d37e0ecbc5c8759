// The Salt Road's chronicles, diary and reports, as request bodies.

/** An entry's `correction` is written afterwards, and gives it a second version. */
export const CHRONICLES: { entries: Record<string, unknown>[]; [field: string]: unknown }[] = [
  {
    title: 'The Carter',
    subject: 'ilka',
    watchers: [{ character: 'miriam', from: '1994' }],
    entries: [
      {
        title: 'A delivery, three days late',
        date: 'April 1241',
        place: 'turda',
        body: 'The toll book has her dead on Tuesday, and paying for twelve blocks of salt on Friday. The clerk has underlined *both*.',
        confidence: 'medium',
        sources: ['The toll books of Turda'],
        visibility: 'public',
      },
      {
        title: 'Lightning at a guillotine',
        date: '7 March 1794',
        place: 'guerande',
        body: 'No immortal struck, so it went up into a clear sky and was lost. A woman in the crowd was holding a paper. She was still holding it an hour later.',
        mentions: ['margot', 'brossard'],
        confidence: 'high',
        visibility: 'public',
      },
      {
        title: 'Five at table',
        date: '5 October 2024',
        place: 'san-giusto',
        author: 'miriam',
        body: 'They brought their own bread. [[Tam Rennick|Rennick]] made them laugh twice. She laid a sixth place, and nobody asked for whom.',
        mentions: ['tam', 'tanfust', 'shen', 'ferryman'],
        confidence: 'confirmed',
        visibility: 'public',
      },
      {
        title: 'The sixth place',
        date: '6 October 2024',
        author: 'miriam',
        body: 'When they had gone I found a twist of salt on it, with my name on the paper. **I have not reported this.** I have not thrown it away, either.',
      },
    ],
  },
  {
    title: 'The Assayer',
    subject: 'maur',
    watchers: [
      { character: 'kazimierz', from: '1690', to: '1702' },
      { character: 'anselm', from: '1990' },
    ],
    entries: [
      {
        title: 'What I saw in the chapel',
        date: '24 December 1699',
        place: 'salt-chapel',
        author: 'kazimierz',
        body: 'She did not run, because of where she stood. The light went into the floor, and the saints wept brine until Easter. He screamed like a man who has been *robbed*.',
        mentions: ['eppia'],
        confidence: 'confirmed',
        visibility: 'public',
      },
      {
        title: 'Nothing to report',
        date: 'August 2024',
        place: 'trieste',
        author: 'anselm',
        body: 'The subject keeps regular hours and shows no interest in the Game. I advise against a second Watcher.',
        confidence: 'low',
      },
    ],
  },
  {
    title: 'The Cook',
    subject: 'tam',
    watchers: [{ character: 'joss', from: '2023' }],
    entries: [
      {
        title: 'His first',
        date: '21 September 2024',
        place: 'old-port',
        author: 'joss',
        body: 'He offered [[Jory Crake|Crake]] the salt twice. Afterwards he sat on a bollard until the ambulance came, and asked the paramedic if she had eaten.',
        mentions: ['crake', 'noor'],
        correction: { title: 'His first head', sources: ['The ambulance log'] },
        confidence: 'confirmed',
        visibility: 'public',
      },
    ],
  },
];

export const DIARIES = {
  ilka: [
    {
      title: 'Christmas Eve',
      date: '1700',
      body: 'A year and a day tomorrow. I have counted every one.',
    },
    {
      title: 'Kroll has written',
      date: '11 October 2024',
      body: 'The quay, tomorrow. If it goes badly, [[Tam Rennick|Tam]] gets the tally and the van.',
    },
  ],
  tam: [
    {
      title: 'Cannot sleep',
      date: '23 September 2024',
      body: 'I know the way to a flat where I have never been. I take sugar now.',
    },
  ],
};

/** Two accounts of one death, which are left open. */
export const RIVAL_REPORTS = [
  {
    victim: 'piet',
    victor: 'kroll',
    date: '17 August 2024',
    place: 'old-port',
    author: 'joss',
    confidence: 'high',
    notes: 'I saw the flashes myself, and [[Vesna Kroll|Kroll]]’s car at the gate.',
    sources: ['Eleven photographs, all blurred'],
  },
  {
    victim: 'piet',
    victor: 'maur',
    date: 'August 2024',
    place: 'cadiz',
    author: 'miriam',
    confidence: 'rumor',
    notes: 'His landlady was paid to the end of the month by [[Mohr Assurance]].',
    sources: ['A telephone call'],
  },
];

export const CONFIRMED_REPORT = {
  victim: 'haru',
  victor: 'shen',
  date: 'spring 1951',
  place: 'zigong',
  author: 'anselm',
  confidence: 'high',
  notes: 'She answered his letter with a time, a place and a correction.',
  sources: ['Both letters'],
  visibility: 'public',
};
