// The Salt Road's duels, as request bodies. Their seeds decide how they end.

/** The server plays these to the end. Tanfust's ends in first blood, and Tam's with Crake's head. */
export const FINISHED_DUELS = [
  {
    combatants: ['ilka', 'tanfust'],
    stakes: 'first-blood',
    date: 'November 1998',
    place: 'bilma',
    seed: 'bilma',
    tags: ['Practice'],
  },
  { combatants: ['tam', 'crake'], date: '21 September 2024', place: 'old-port', seed: 'warehouse' },
];

/** The server plays Kroll, so this waits for Ilka's player. */
export const OPEN_DUEL = {
  combatants: ['ilka', 'kroll'],
  auto: ['kroll'],
  place: 'old-port',
  seed: 'the quay',
};

/** Tam's player makes this one. */
export const CHALLENGE = { combatants: ['tam', 'maur'], place: 'old-port' };
