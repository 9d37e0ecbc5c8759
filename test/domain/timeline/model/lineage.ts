import { BEGINNING } from '../../../../src/domain/dates/point.js';
import type { BirthFacts } from '../../../../src/domain/rules/facts.js';
import { hasFirstDeath } from './deed.js';
import type { JudgedModelDeed } from './judgement.js';

/** For each dead immortal, the character or account that the Quickening went to. */
export type Heirs = Map<string, string>;

export function heirsInVerdicts(deeds: JudgedModelDeed[]): Heirs {
  const deaths = deeds.flatMap(({ verdict }) => verdict.deaths);
  return new Map(
    deaths.flatMap(({ character, heir }) =>
      heir ? [[character, heir.character ?? heir.account]] : [],
    ),
  );
}

/** The characters whose Quickening `root` carries, each with a depth. */
export function findLineage(root: string, heirs: Heirs, depth = 1): [string, number][] {
  return [...heirs]
    .filter(([, heir]) => heir === root)
    .flatMap(([dead]): [string, number][] => [
      [dead, depth],
      ...findLineage(dead, heirs, depth + 1),
    ]);
}

export function findHolder(character: string, heirs: Heirs): string {
  const heir = heirs.get(character);
  return heir ? findHolder(heir, heirs) : character;
}

/** Computes essence and heirs under `narrative` up to `until`, without using src/domain/rules. */
export function computeNarrativeOutcome(deeds: JudgedModelDeed[], until: number) {
  const births = new Map<string, BirthFacts>();
  /** Has an entry for every immortal, dead or alive, and for nobody else. */
  const essence = new Map<string, number>();
  /** What each character will wake with. */
  const latent = new Map<string, number>();
  const heirs: Heirs = new Map();
  const wake = (who: string) => essence.set(who, latent.get(who)!);

  for (const { facts, point } of deeds.filter((deed) => deed.point <= until)) {
    if (facts.kind === 'birth') {
      births.set(facts.character, facts);
      if (facts.sheet) latent.set(facts.character, facts.sheet.essence as number);
      if (facts.characterKind === 'immortal' && !hasFirstDeath(deeds, facts.character))
        wake(facts.character);
    } else if (facts.kind === 'first-death') {
      wake(facts.character);
    } else if (facts.kind === 'death' && essence.has(facts.character)) {
      essence.set(facts.character, 0);
      heirs.set(facts.character, 'ether');
    } else if (facts.kind === 'adjustment') {
      const held = essence.has(facts.character) ? essence : latent;
      const base = (facts.sheet.essence ?? held.get(facts.character) ?? 0) as number;
      held.set(facts.character, Math.max(0, base + ((facts.add.essence ?? 0) as number)));
    } else if (facts.kind === 'beheading' && essence.has(facts.victim)) {
      const victor = facts.victor ?? '';
      const striker = essence.has(victor) ? victor : undefined;
      const backstory = point < (births.get(victor)?.sheetDate ?? BEGINNING);
      const [nearest] = [
        ...facts.partners.map((character) => ({ character, distanceMeters: null })),
        ...facts.bystanders,
      ]
        .filter(({ character }) => essence.has(character))
        .sort((a, b) => (a.distanceMeters ?? 1e9) - (b.distanceMeters ?? 1e9));

      let heir = striker ?? nearest?.character ?? 'ether';
      if (facts.victorUnknown) heir = 'unknown';
      else if (backstory) heir = striker ?? 'history';
      else if (striker && facts.holyGround) heir = 'ground';

      if (essence.has(heir) && !backstory)
        essence.set(heir, essence.get(heir)! + essence.get(facts.victim)!);
      essence.set(facts.victim, 0);
      heirs.set(facts.victim, heir);
    }
  }
  return { essence, heirs };
}
