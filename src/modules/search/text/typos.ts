/** One changed letter makes a shorter word another word, and a longer word has too many variants. */
const LENGTHS = { min: 4, max: 16 };

const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyz',
  'абвгдежзиклмнопрстуфхцчшщъыьэюяіє',
  'αβγδεζηθικλμνξοπρστυφχψω',
].map((letters) => Array.from(letters));

/**
 * Lists the spellings one edit away: a letter added, dropped or changed, or two letters swapped.
 * Trying these at search time is free for writes, whereas indexing them would slow every write.
 */
export function listRespellings(word: string): string[] {
  const alphabet = ALPHABETS.find((letters) =>
    Array.from(word).every((letter) => letters.includes(letter)),
  );
  if (!alphabet || word.length < LENGTHS.min || word.length > LENGTHS.max) return [];
  const spellings = new Set<string>();
  for (let at = 0; at <= word.length; at++) {
    const [head, here, tail] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    spellings.add(head + tail).add(head + tail.charAt(0) + here + tail.slice(1));
    for (const letter of alphabet) {
      spellings.add(head + letter + tail).add(head + letter + here + tail);
    }
  }
  return [...spellings];
}
