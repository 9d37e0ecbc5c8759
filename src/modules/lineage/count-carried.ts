import { countBy } from 'es-toolkit';

/**
 * For each heir, how many others' Quickenings have reached them, in time linear in the links.
 * `heirs` has each victim's one heir. Links form a cycle where two took each other's heads.
 */
export function countCarried(heirs: ReadonlyMap<string, string>): Map<string, number> {
  const carried = new Map<string, number>();
  const uncounted = new Map(Object.entries(countBy([...heirs.values()], (heir) => heir)));
  // A victim is added to their heir only once all whom they carry have been added to them.
  const ready = [...heirs.keys()].filter((victim) => !uncounted.has(victim));
  for (const victim of ready) {
    const heir = heirs.get(victim);
    if (heir === undefined) continue;
    carried.set(heir, (carried.get(heir) ?? 0) + (carried.get(victim) ?? 0) + 1);
    const left = (uncounted.get(heir) ?? 0) - 1;
    if (left > 0) uncounted.set(heir, left);
    else if (uncounted.delete(heir)) ready.push(heir);
  }

  // Whoever is left is in a cycle, and carries the rest of it with all that it holds.
  for (const start of uncounted.keys()) {
    const cycle: string[] = [];
    for (let id: string | undefined = start; id && uncounted.delete(id); id = heirs.get(id))
      cycle.push(id);
    const total = cycle.reduce((sum, id) => sum + (carried.get(id) ?? 0), cycle.length - 1);
    for (const id of cycle) carried.set(id, total);
  }
  return carried;
}
