/** In a shorter word one letter is no slip, and a longer one has too many ways to go wrong. */
const LENGTHS = { min: 4, max: 16 };

const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyz',
  'абвгдежзиклмнопрстуфхцчшщъыьэюяіє',
  'αβγδεζηθικλμνξοπρστυφχψω',
].map((letters) => Array.from(letters));

/**
 * What a folded word may have been meant as: one letter more, fewer or other, or two swapped.
 * Trying these on the index costs a write nothing, where indexing them would cost every write.
 */
export function respellingsOf(word: string): string[] {
  const alphabet = ALPHABETS.find((one) => Array.from(word).every((it) => one.includes(it)));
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
