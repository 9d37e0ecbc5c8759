// A sync stores a checksum of each passage that it writes: a line, or a sentence of a longer line.
// Whatever else it later finds in its section, a person wrote.
import { crc32 } from 'node:zlib';

const PASSAGE_START = /(?<=\n)|(?=\S)(?<=[.!?][^\S\n]+|[。！？][^\S\n]*)/;
/** In hexadecimal digits, which spell no word that a wiki's spam filter knows. */
export const CHECKSUM_LENGTH = 8;

interface Passage {
  readonly text: string;
  /** Empty if the passage is blank. */
  readonly checksum: string;
}

/** Gives the form of a passage in which it is compared. */
type Simplify = (passage: string) => string;

export function listChecksums(text: string, simplify?: Simplify): string[] {
  return toPassages(text, simplify).flatMap(({ checksum }) => checksum || []);
}

/** The most bytes that the checksums of a text take. */
export function measureChecksums(text: string): number {
  return text.split(PASSAGE_START).length * CHECKSUM_LENGTH;
}

/**
 * What people added to a text or changed in it, with a blank line between separate edits. Each of
 * `versions` lists the checksums of a text that the sync may have written.
 */
export function findEdits(
  text: string,
  versions: readonly (readonly string[])[],
  simplify?: Simplify,
): string {
  const passages = toPassages(text, simplify);
  const edited = findEditedPassages(passages, versions);
  const runs: string[] = [];
  let run = '';
  for (const passage of passages) {
    if (edited.has(passage) || !passage.checksum) run += passage.text;
    else {
      runs.push(run);
      run = '';
    }
  }
  return [...runs, run]
    .map((one) => one.replace(/^\s*\n/, '').trimEnd())
    .filter(Boolean)
    .join('\n\n');
}

function findEditedPassages(
  passages: readonly Passage[],
  versions: readonly (readonly string[])[],
): Set<Passage> {
  const written = new Map<string, number>();
  for (const version of versions) {
    for (const [checksum, times] of count(version))
      written.set(checksum, Math.max(times, written.get(checksum) ?? 0));
  }
  const edited = new Set(passages.filter(({ checksum }) => checksum && !written.has(checksum)));
  // A person may repeat a line of the sync's, such as a table's rule. Of the equal lines, theirs
  // are taken to be those beside their other words, or else the last.
  const remaining = count(passages.map(({ checksum }) => checksum));
  const takeIfRepeated = (passage: Passage): void => {
    const times = remaining.get(passage.checksum) ?? 0;
    if (edited.has(passage) || times <= (written.get(passage.checksum) ?? Infinity)) return;
    remaining.set(passage.checksum, times - 1);
    edited.add(passage);
  };
  const backwards = [...passages].reverse();
  for (const order of [passages, backwards]) {
    for (const [index, passage] of order.entries()) {
      const neighbour = order[index - 1];
      if (neighbour && edited.has(neighbour)) takeIfRepeated(passage);
    }
  }
  backwards.forEach(takeIfRepeated);
  return edited;
}

function count(checksums: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const checksum of checksums) counts.set(checksum, (counts.get(checksum) ?? 0) + 1);
  return counts;
}

function toPassages(text: string, simplify: Simplify = String): Passage[] {
  return text.split(PASSAGE_START).map((passage) => {
    // Editors change spacing and the length of a table's rule, and wikis normalize Unicode.
    const bare = simplify(passage).replace(/\s+/g, '').replace(/-{3,}/g, '---').normalize();
    const checksum = bare && crc32(bare).toString(16).padStart(CHECKSUM_LENGTH, '0');
    return { text: passage, checksum };
  });
}
