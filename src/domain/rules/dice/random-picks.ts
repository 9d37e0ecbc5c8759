import type { Traits } from '../sheets/traits.js';

/** Returns a random number from 1 to `sides`. See `Dice.stream`. */
export type Draw = (sides: number) => number;

export function pickOne<Item>(draw: Draw, items: readonly Item[]): Item {
  return items[draw(items.length) - 1] as Item;
}

export function shuffle<Item>(draw: Draw, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(draw(left.length) - 1, 1));
}

/** Spends dots at random among these names, one at a time, raising none past `max`. */
export function distributeDots(
  draw: Draw,
  names: readonly string[],
  dots: number,
  max: number,
  start: Traits = {},
): Traits {
  const traits = { ...start };
  for (let spent = 0; spent < dots; spent++) {
    const open = names.filter((name) => (traits[name] ?? 0) < max);
    if (open.length === 0) break;
    const name = pickOne(draw, open);
    traits[name] = (traits[name] ?? 0) + 1;
  }
  return traits;
}
