/** The parts of a family name that are written both apart from it and joined to it, folded. */
const PARTICLES = new Set([
  ...['mac', 'o', 'fitz', 'ap', 'd', 'de', 'des', 'du', 'la', 'le', 'da', 'di', 'del', 'della'],
  ...['dos', 'van', 'von', 'der', 'den', 'ter', 'ten', 'al', 'el', 'ben', 'bin', 'ibn'],
]);

/** "van der" and "de la" are as long as such runs usually get. */
const LONGEST_RUN = 3;

/** Joins the particle at `index` to the name that follows. Undefined if that word is no particle. */
export function joinParticleAt(words: readonly string[], index: number): string | undefined {
  let last = index;
  const limit = Math.min(words.length - 1, index + LONGEST_RUN);
  while (last < limit && PARTICLES.has(words[last] ?? '')) last++;
  return last > index ? words.slice(index, last + 1).join('') : undefined;
}

/** Turns the folded "jean de la croix" into "jean delacroix". */
export function joinParticles(text: string): string {
  return text.replace(/(\S+) /g, (spaced, word: string) => (PARTICLES.has(word) ? word : spaced));
}
