/** Faces of d10s that score exactly `successes` at any difficulty. A negative count botches. */
export function pool(dice: number, successes: number): number[] {
  const decisiveFace = successes > 0 ? 10 : 1;
  return Array.from({ length: dice }, (_, index) =>
    index < Math.abs(successes) ? decisiveFace : 2,
  );
}

/** The rolls that give `winner` the initiative over `loser`, if both are average. */
export function initiative(winner: string, loser: string): Record<string, number[]> {
  return { [`initiative:${winner}`]: pool(6, 3), [`initiative:${loser}`]: pool(6, 1) };
}

interface BookMove {
  character: string;
  move: string;
  rolls?: Record<string, number[]>;
}

/**
 * The example duel from the `gathering` rulebook, between two average immortals. The book gives
 * only successes, so the faces are chosen to match.
 */
export const BOOK_DUEL: { opening: Record<string, number[]>; moves: BookMove[] } = {
  opening: initiative('duncan', 'nefertiri'),
  moves: [
    { character: 'nefertiri', move: 'guard' },
    { character: 'duncan', move: 'slash' },
    {
      character: 'nefertiri',
      move: 'block',
      rolls: {
        'attack:duncan': pool(8, 5),
        'block:nefertiri': [5, 5, 6, 7, 8, 9, 4, 2],
        'damage:duncan': pool(6, 4),
        'damage:nefertiri': pool(7, 4),
        ...initiative('nefertiri', 'duncan'),
      },
    },
    { character: 'duncan', move: 'thrust' },
    { character: 'nefertiri', move: 'half-slash' },
    {
      character: 'duncan',
      move: 'block',
      rolls: {
        'attack:nefertiri': pool(4, 3),
        'block:duncan': pool(4, 3),
        'damage:nefertiri': pool(6, 4),
        'damage:duncan': pool(7, 4),
      },
    },
    {
      character: 'nefertiri',
      move: 'parry',
      rolls: {
        'attack:duncan': pool(4, 3),
        'parry:nefertiri': pool(4, 4),
        ...initiative('nefertiri', 'duncan'),
      },
    },
    { character: 'duncan', move: 'wait' },
    { character: 'nefertiri', move: 'slash' },
    {
      character: 'duncan',
      move: 'inside-parry',
      rolls: {
        'attack:nefertiri': pool(8, 5),
        'parry:duncan': [7, 7, 8, 9, 10, 6, 6, 2],
        ...initiative('duncan', 'nefertiri'),
      },
    },
    { character: 'nefertiri', move: 'dodge' },
    {
      character: 'duncan',
      move: 'chop-at-neck',
      rolls: {
        'attack:duncan': [8, 9, 10, 7, 6, 4, 3, 2],
        'dodge:nefertiri': pool(7, -1),
        'damage:duncan': pool(7, 6),
        'soak:nefertiri': pool(3, 3),
      },
    },
  ],
};
