import { shiftYears } from '../../../../src/domain/dates/point.js';
import { peopleOf } from '../../../../src/domain/rules/facts.js';
import { participantIds, hasFirstDeath, ModelRefusal, type ModelDeed } from './deed.js';

export interface PlacedModelDeed extends ModelDeed {
  point: number;
  latest: number;
  /** The ids of the deeds that must come before this deed. */
  follows: string[];
}

export function allowedSpan({ date, floor }: ModelDeed) {
  const years = date.approximate ? 10 : 0;
  return {
    start: floor ?? date.start,
    stretchedStart: floor ?? shiftYears(date.start, -years),
    stretchedEnd: shiftYears(date.end, years),
  };
}

function killsAnImmortal(deed: ModelDeed, claimant: string, all: ModelDeed[]) {
  const immortal = (who: string) =>
    all.some(
      ({ id, facts }) =>
        id === who &&
        facts.kind === 'birth' &&
        (facts.characterKind === 'immortal' ||
          (facts.characterKind === 'pre-immortal' && hasFirstDeath(all, who))),
    );
  return !deed.dies.includes(claimant) && deed.dies.some(immortal);
}

function livedBefore(deed: ModelDeed, role: string, firstDeath: ModelDeed) {
  if (!['action', 'adjustment', 'beheading'].includes(deed.facts.kind) || role === 'victim')
    return false;
  const [own, waking] = [allowedSpan(deed), allowedSpan(firstDeath)];
  const inPresent = firstDeath.date.start <= own.start && own.start <= firstDeath.date.end;
  return (
    firstDeath.dies.length > 0 ||
    firstDeath.after === deed.id ||
    own.stretchedEnd < waking.stretchedStart ||
    (role === 'bystander' && deed.date.end < waking.start) ||
    (firstDeath.floor !== null && inPresent && deed.entry < firstDeath.entry)
  );
}

function mustFollow(deed: ModelDeed, other: ModelDeed, all: ModelDeed[]) {
  if (deed === other) return false;
  if (deed.after === other.id) return true;
  if (participantIds(other).some((who) => deed.dies.includes(who))) return true;

  const { facts } = other;
  if (facts.kind === 'birth' || facts.kind === 'first-death') {
    const role = peopleOf(deed.facts).find(({ character }) => character === facts.character)?.role;
    if (!role || deed.facts.kind === 'birth') return false;
    return facts.kind === 'birth' || !livedBefore(deed, role, other);
  }
  if (deed.facts.kind !== 'prize') return false;
  return (
    facts.kind === 'gathering' ||
    (killsAnImmortal(other, deed.facts.character, all) &&
      allowedSpan(other).stretchedStart <= allowedSpan(deed).stretchedEnd)
  );
}

/** Sorts topologically, keeping the given order where possible. A cycle is a conflict. */
function sortTopologically(deeds: PlacedModelDeed[]) {
  const done = new Set<PlacedModelDeed>();
  const visit = (deed: PlacedModelDeed, path: PlacedModelDeed[]) => {
    if (path.includes(deed)) throw new ModelRefusal('conflict');
    if (done.has(deed)) return;
    for (const other of deeds) if (deed.follows.includes(other.id)) visit(other, [...path, deed]);
    done.add(deed);
  };
  for (const deed of deeds) visit(deed, []);
  return [...done];
}

const birthsFirst = (a: ModelDeed, b: ModelDeed) =>
  Number(b.facts.kind === 'birth') - Number(a.facts.kind === 'birth') || a.entry - b.entry;

/** Places all of a campaign's deeds and returns them in timeline order. */
export function placeDeeds(unplaced: ModelDeed[]): PlacedModelDeed[] {
  const deeds = sortTopologically(
    unplaced.map((deed) => ({
      ...deed,
      point: NaN,
      latest: NaN,
      follows: unplaced.filter((other) => mustFollow(deed, other, unplaced)).map(({ id }) => id),
    })),
  );
  for (const deed of deeds.toReversed()) {
    const followers = deeds.filter(({ follows }) => follows.includes(deed.id));
    deed.latest = Math.min(
      allowedSpan(deed).stretchedEnd,
      ...followers.map(({ latest }) => latest),
    );
  }
  for (const deed of deeds) {
    const { start, stretchedStart } = allowedSpan(deed);
    const pulledBack = Math.max(stretchedStart, Math.min(start, deed.latest));
    const leaders = deeds.filter(({ id }) => deed.follows.includes(id));
    deed.point = Math.max(pulledBack, ...leaders.map(({ point }) => point));
    if (deed.point > deed.latest) throw new ModelRefusal('conflict');
  }
  const points = [...new Set(deeds.map(({ point }) => point))].sort((a, b) => a - b);
  return points.flatMap((at) =>
    sortTopologically(deeds.filter(({ point }) => point === at).sort(birthsFirst)),
  );
}
