import type { DeedRole } from '../../rules/facts.js';
import { roleIn, spanOf, type Deed, type PlacedDeed } from '../deed.js';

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
  if (role === undefined) return false;
  return (
    facts.kind === 'birth' || !isOpenToPreImmortal(later, role) || !isSooner(later, role, earlier)
  );
}

/** Which actions need an immortal is the ruleset's to say, so that is checked in judging. */
function isOpenToPreImmortal({ facts: { kind } }: Deed, role: DeedRole): boolean {
  return kind === 'action' || kind === 'adjustment' || (kind === 'beheading' && role !== 'victim');
}

/** Whether a deed is known to come before its person's First Death. If either order fits, it is not. */
function isSooner(deed: Deed, role: DeedRole, firstDeath: PlacedDeed): boolean {
  if (firstDeath.dies.length > 0 || firstDeath.after === deed.id) return true;
  const [own, waking] = [spanOf(deed), spanOf(firstDeath)];
  // No approximate date is stretched for the sake of a bystander.
  if (role === 'bystander' ? own.end < waking.start : own.limit < waking.earliest) return true;
  // A First Death with no date follows what the present held when it was entered.
  const { notBefore, entry, date } = firstDeath;
  return (
    notBefore !== null && deed.entry < entry && own.start >= date.start && own.start <= date.end
  );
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
