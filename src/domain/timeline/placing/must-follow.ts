import { roleIn, spanOf, type PlacedDeed } from '../deed.js';

/** The one definition of what must follow what. */
export function mustFollow(later: PlacedDeed, earlier: PlacedDeed): boolean {
  if (later.id === earlier.id || later.facts.kind === 'birth') return false;
  return (
    later.after === earlier.id ||
    needsBeginning(later, earlier) ||
    later.dies.some((character) => roleIn(earlier, character)) ||
    (later.facts.kind === 'prize' && leadsToPrize(earlier, later, later.facts.character))
  );
}

function needsBeginning(later: PlacedDeed, earlier: PlacedDeed): boolean {
  const { facts } = earlier;
  if (facts.kind !== 'birth' && facts.kind !== 'first-death') return false;
  const role = roleIn(later, facts.character);
  if (role !== 'bystander' || facts.kind === 'birth') return role !== undefined;
  // A pre-immortal can be a bystander years before their First Death.
  return spanOf(earlier).start <= spanOf(later).end;
}

// A death that cannot come before the Prize is no conflict: it leaves the Prize disputed.
function leadsToPrize(earlier: PlacedDeed, prize: PlacedDeed, claimant: string): boolean {
  if (earlier.facts.kind === 'gathering') return true;
  return (
    earlier.dies.length > 0 &&
    !earlier.dies.includes(claimant) &&
    earlier.games.some((game) => prize.games.includes(game)) &&
    spanOf(earlier).earliest <= spanOf(prize).limit
  );
}
