import { beginningOf, charactersIn, roleIn, type Deed, type PlacedDeed } from './deed.js';
import { mention } from './mention.js';
import type { DeedGraph } from './placing/deed-graph.js';
import { mustFollow } from './placing/must-follow.js';
import { TimelineConflict } from './timeline-edit.js';

/**
 * A character whose stated kind is `immortal` reads as one from birth if their First Death is hidden.
 * A deed of theirs before it is judged as a pre-immortal's, and would reveal it, so an edit may not
 * bring that about. The graph must have the births and First Deaths of the written deeds' people.
 */
export async function assertNoDeedBeforeHiddenWaking(
  graph: DeedGraph,
  written: readonly Deed[],
): Promise<void> {
  const begun = new Set(written.map(beginningOf));
  for (const character of new Set(written.flatMap(charactersIn))) {
    const firstDeath = graph.findFirstDeath(character);
    if (!firstDeath) continue;
    const birth = graph.get(character);
    if (!hidesWaking(birth, firstDeath)) continue;
    if (begun.has(character)) await graph.load([birth], ['later']);
    const wasHidden = hidesWaking(graph.original(character), graph.original(firstDeath.id));
    const earlier = graph
      .neighbours(birth, 'later')
      .filter((deed) => isBefore(deed, firstDeath))
      .find(({ id }) => !wasHidden || !isBefore(graph.original(id), graph.original(firstDeath.id)));
    if (!earlier) continue;
    const order = `${graph.describe(earlier)} would come before ${graph.describe(firstDeath)}`;
    throw new TimelineConflict(
      `This would reveal a hidden First Death: ${order}. Make the kind of ${mention(character)} pre-immortal, or the First Death public.`,
      [earlier, firstDeath],
    );
  }
}

function hidesWaking(birth?: Deed, firstDeath?: Deed): boolean {
  const isImmortal = birth?.facts.kind === 'birth' && birth.facts.characterKind === 'immortal';
  return isImmortal && firstDeath !== undefined && firstDeath.visibility !== 'public';
}

/** Whether the deed is one of the same character's, and comes before their First Death. */
function isBefore(deed?: PlacedDeed, firstDeath?: PlacedDeed): boolean {
  if (!deed || !firstDeath || deed.id === firstDeath.id) return false;
  const character = beginningOf(firstDeath) ?? '';
  return roleIn(deed, character) !== undefined && !mustFollow(deed, firstDeath);
}
