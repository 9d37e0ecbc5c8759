import type { Ruleset } from '../../rules/ruleset.js';
import { charactersIn, type Deed } from '../deed.js';
import type { InMemoryTimeline } from '../memory/in-memory-timeline.js';
import type { TimelineEdit } from '../timeline-edit.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';

/**
 * The characters whose sheets can decide whether a row stands. Most beheadings stand and kill
 * their victim whatever the sheets say, so a trial need not judge those again after every row,
 * which along a chain would cost the square of its length.
 */
export async function findTrackedCharacters(
  mirror: InMemoryTimeline,
  ruleset: Ruleset,
  all: TimelineEdit,
): Promise<Set<string>> {
  const written = all.written.map(({ deed }) => deed);
  const stored = await storedAfter(mirror, all);
  const watched = new Set<string>();
  const victims = new Map<string, string[][]>();
  const watch = (deed: Deed): void => charactersIn(deed).forEach((one) => watched.add(one));

  for (const { deed, original } of all.written) {
    if (deed.facts.kind === 'first-death' || (original && deed.facts.kind === 'birth')) watch(deed);
  }
  for (const deed of all.retracted) if (deed.facts.kind === 'first-death') watch(deed);
  for (const deed of [...written, ...stored]) {
    await yieldToEventLoop();
    if (isDelicate(ruleset, deed)) watch(deed);
    if (deed.facts.kind !== 'beheading') continue;
    const people = charactersIn(deed);
    for (const survivor of people.slice(1)) {
      const deeds = victims.get(survivor) ?? [];
      deeds.push(people);
      victims.set(survivor, deeds);
    }
  }
  // Whoever is watched may have gained from anyone in a beheading that they lived through.
  for (const character of watched) {
    for (const other of victims.get(character)?.flat() ?? []) watched.add(other);
  }
  return watched;
}

/** Whether other sheets could get this deed refused, or have it kill someone else. */
function isDelicate({ beheading }: Ruleset, { facts, rolls }: Deed): boolean {
  if (facts.kind !== 'beheading') return facts.kind !== 'birth' && facts.kind !== 'first-death';
  const risky = facts.holyGround || facts.partners.length + facts.bystanders.length > 0;
  return (
    (risky && beheading.perilous === true) || Object.keys({ ...rolls, ...facts.choices }).length > 0
  );
}

/** The stored deeds that the revision could reach. */
async function storedAfter(mirror: InMemoryTimeline, all: TimelineEdit): Promise<Set<Deed>> {
  const born = new Set(all.written.flatMap(({ deed, original }) => (original ? [] : deed.id)));
  const named = [
    ...all.written.flatMap(({ deed, original }) => (original ? [deed, original] : deed)),
    ...all.retracted,
  ].flatMap(charactersIn);
  const reached = new Set(named.filter((character) => !born.has(character)));
  const deeds = new Set<Deed>();
  for (let wave = [...reached]; wave.length > 0;) {
    await mirror.loadLives(wave);
    const found = wave.flatMap((character) => mirror.store.lifeOf(character));
    wave = [];
    for (const { deed } of found) {
      deeds.add(deed);
      for (const character of charactersIn(deed)) {
        if (reached.has(character) || deed.dies.includes(character)) continue;
        reached.add(character);
        wave.push(character);
      }
    }
  }
  return deeds;
}
