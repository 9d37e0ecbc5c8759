import type { Ruling } from './ruleset.js';

/** Flattens the texts of rulings, grouped by rule id, into the list that a ruleset serves. */
export function toRulings(textsByRule: Readonly<Record<string, readonly string[]>>): Ruling[] {
  return Object.entries(textsByRule).flatMap(([rule, texts]) =>
    texts.map((text) => ({ rule, text })),
  );
}
