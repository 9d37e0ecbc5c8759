import type { Ruleset } from '../../rules/ruleset.js';
import { charactersIn, type Deed } from '../deed.js';
import type { InMemoryTimeline } from '../memory/in-memory-timeline.js';
import { newDeedIds, type TimelineEdit } from '../timeline-edit.js';
import { yieldToEventLoop } from '../yield-to-event-loop.js';

/**
 * The characters whose sheets can decide whether a row is accepted. Most beheadings kill their
 * victim whatever the sheets say, so a trial need not judge them again after every row. Along a
 * chain of beheadings, doing so would take quadratic time.
 */
export async function findTrackedCharacters(
  memory: InMemoryTimeline,
  ruleset: Ruleset,
  all: TimelineEdit,
): Promise<Set<string>> {
  const written = all.written.map(({ deed }) => deed);
  const stored = await findReachableDeeds(memory, all);
  const tracked = new Set<string>();
  const beheadingsSurvived = new Map<string, string[][]>();
  const track = (deed: Deed): void => charactersIn(deed).forEach((one) => tracked.add(one));

  for (const { deed, original } of all.written) {
    if (deed.facts.kind === 'first-death' || (original && deed.facts.kind === 'birth')) track(deed);
  }
  for (const deed of all.retracted) if (deed.facts.kind === 'first-death') track(deed);
  for (const deed of [...written, ...stored]) {
    await yieldToEventLoop();
    if (dependsOnSheets(ruleset, deed)) track(deed);
    if (deed.facts.kind !== 'beheading') continue;
    const people = charactersIn(deed);
    for (const survivor of people.slice(1)) {
      const deeds = beheadingsSurvived.get(survivor) ?? [];
      deeds.push(people);
      beheadingsSurvived.set(survivor, deeds);
    }
  }
  // A tracked character may have gained from anyone in a beheading that the character survived.
  for (const character of tracked) {
    for (const other of beheadingsSurvived.get(character)?.flat() ?? []) tracked.add(other);
  }
  return tracked;
}

/** Whether other sheets could get this deed refused, or have it kill someone else. */
function dependsOnSheets({ beheading }: Ruleset, { facts, rolls }: Deed): boolean {
  if (facts.kind === 'death') return Object.keys(rolls).length > 0;
  if (facts.kind !== 'beheading') return facts.kind !== 'birth' && facts.kind !== 'first-death';
  const risky = facts.holyGround || facts.partners.length + facts.bystanders.length > 0;
  return (
    (risky && beheading.perilous === true) || Object.keys({ ...rolls, ...facts.choices }).length > 0
  );
}

/** The stored deeds that the edit could affect. */
async function findReachableDeeds(memory: InMemoryTimeline, all: TimelineEdit): Promise<Set<Deed>> {
  const born = newDeedIds(all);
  const named = [
    ...all.written.flatMap(({ deed, original }) => (original ? [deed, original] : deed)),
    ...all.retracted,
  ].flatMap(charactersIn);
  const reached = new Set(named.filter((character) => !born.has(character)));
  const deeds = new Set<Deed>();
  for (let wave = [...reached]; wave.length > 0;) {
    await memory.loadLives(wave);
    const found = wave.flatMap((character) => memory.store.lifeOf(character));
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
