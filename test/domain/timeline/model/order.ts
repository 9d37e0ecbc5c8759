import { shiftYears } from '../../../../src/domain/dates/point.js';
import { peopleOf } from '../../../../src/domain/rules/facts.js';
import { castOf, hasFirstDeath, Refused, type Told } from './deed.js';

export interface Placed extends Told {
  point: number;
  latest: number;
  /** The ids of the deeds that must come before this deed. */
  follows: string[];
}

export function spanOf({ date, floor }: Told) {
  const years = date.approximate ? 10 : 0;
  return {
    start: floor ?? date.start,
    stretchedStart: floor ?? shiftYears(date.start, -years),
    stretchedEnd: shiftYears(date.end, years),
  };
}

function endsAnImmortal(deed: Told, claimant: string, all: Told[]) {
  const immortal = (who: string) =>
    hasFirstDeath(all, who) ||
    all.some(
      ({ id, facts }) => id === who && facts.kind === 'birth' && facts.characterKind === 'immortal',
    );
  return !deed.dies.includes(claimant) && deed.dies.some(immortal);
}

function mustFollow(deed: Told, other: Told, all: Told[]) {
  if (deed === other) return false;
  if (deed.after === other.id) return true;
  if (castOf(other).some((who) => deed.dies.includes(who))) return true;

  const { facts } = other;
  if (facts.kind === 'birth' || facts.kind === 'first-death') {
    const role = peopleOf(deed.facts).find(({ character }) => character === facts.character)?.role;
    if (!role || deed.facts.kind === 'birth') return false;
    return facts.kind === 'birth' || role !== 'bystander' || spanOf(other).start <= deed.date.end;
  }
  if (deed.facts.kind !== 'prize') return false;
  return (
    facts.kind === 'gathering' ||
    (endsAnImmortal(other, deed.facts.character, all) &&
      spanOf(other).stretchedStart <= spanOf(deed).stretchedEnd)
  );
}

/** Sorts topologically, keeping the given order where possible. A cycle is a conflict. */
function depthFirst(deeds: Placed[]) {
  const done = new Set<Placed>();
  const visit = (deed: Placed, path: Placed[]) => {
    if (path.includes(deed)) throw new Refused('conflict');
    if (done.has(deed)) return;
    for (const other of deeds) if (deed.follows.includes(other.id)) visit(other, [...path, deed]);
    done.add(deed);
  };
  for (const deed of deeds) visit(deed, []);
  return [...done];
}

const birthsFirst = (a: Told, b: Told) =>
  Number(b.facts.kind === 'birth') - Number(a.facts.kind === 'birth') || a.entry - b.entry;

/** Places all of a campaign's deeds and returns them in timeline order. */
export function inOrder(told: Told[]): Placed[] {
  const deeds = depthFirst(
    told.map((deed) => ({
      ...deed,
      point: NaN,
      latest: NaN,
      follows: told.filter((other) => mustFollow(deed, other, told)).map(({ id }) => id),
    })),
  );
  for (const deed of deeds.toReversed()) {
    const followers = deeds.filter(({ follows }) => follows.includes(deed.id));
    deed.latest = Math.min(spanOf(deed).stretchedEnd, ...followers.map(({ latest }) => latest));
  }
  for (const deed of deeds) {
    const { start, stretchedStart } = spanOf(deed);
    const pulledBack = Math.max(stretchedStart, Math.min(start, deed.latest));
    const leaders = deeds.filter(({ id }) => deed.follows.includes(id));
    deed.point = Math.max(pulledBack, ...leaders.map(({ point }) => point));
    if (deed.point > deed.latest) throw new Refused('conflict');
  }
  const points = [...new Set(deeds.map(({ point }) => point))].sort((a, b) => a - b);
  return points.flatMap((at) =>
    depthFirst(deeds.filter(({ point }) => point === at).sort(birthsFirst)),
  );
}
