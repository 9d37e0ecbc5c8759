/**
 * For each character, the last of their chain of heirs, or themselves if they have none, in time linear
 * in the links. `heirs` has each victim's one heir. A chain that would repeat ends just before it does.
 */
export function findLastHeirs(
  characters: Iterable<string>,
  heirs: ReadonlyMap<string, string>,
): Map<string, string> {
  const lastHeirs = new Map<string, string>();
  for (const start of characters) {
    const walked = new Set<string>();
    let last = start;
    let next: string | undefined = start;
    for (; next && !lastHeirs.has(next) && !walked.has(next); next = heirs.get(next))
      walked.add((last = next));
    if (next) last = lastHeirs.get(next) ?? last;
    let isInCycle = false;
    for (const id of walked) {
      lastHeirs.set(id, last);
      // From a member of a cycle, the chain ends with the member before.
      isInCycle ||= id === next;
      if (isInCycle) last = id;
    }
  }
  return lastHeirs;
}
