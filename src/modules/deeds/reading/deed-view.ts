import type { ReferenceMap } from '../../../core/references/reference-map.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import { dateAt } from '../../../domain/dates/story-date.js';
import { toDateView } from '../../../core/api/fields/date.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import type { BeheadingFacts } from '../../../domain/rules/facts.js';
import { keepsSecrets } from '../../../domain/rules/for-players.js';
import type { DeedViews } from '../dto/any-deed.dto.js';
import type { Beheading } from '../../beheadings/beheading.dto.js';
import type { Deed, DeedKind } from '../dto/deed.dto.js';
import type { VisibleDeed } from '../deed.sql.js';
import { verdictView } from '../verdict.view.js';

export interface Surroundings {
  readonly viewer: Viewer;
  readonly people: ReferenceMap;
  readonly places: ReferenceMap;
  /** False where naming a Prize's survivors would tell who plays in its Game. */
  readonly showsGames: boolean;
  /** For each Prize, who disputes it. */
  readonly survivors: ReadonlyMap<string, Reference[]>;
}

/** The deed must be as the viewer knows it. */
export function deedView(deed: VisibleDeed, around: Surroundings): DeedViews[DeedKind] {
  const { viewer, people, places } = around;
  const { id, facts, verdictSeen } = deed;
  if (facts.kind === 'birth') throw new Error('A birth is shown as its character.');
  const head = { id, kind: facts.kind };
  const rest: Omit<Deed, keyof typeof head> = {
    date: toDateView(deed.date),
    placedAt: toDateView(dateAt(deed.point)),
    place: places.get(deed.place),
    after: deed.afterSeen ? deed.after : null,
    notes: deed.notes,
    seed: showsWorkings(deed, viewer) ? deed.seed : null,
    verdict: verdictSeen ? verdictView(deed, viewer, people) : null,
  };
  switch (facts.kind) {
    case 'beheading':
      return { ...head, ...beheadingFields(deed, facts, around), ...rest };
    case 'first-death': {
      const { character, manner, violent } = facts;
      return { ...head, character: people.get(character), manner, violent, ...rest };
    }
    case 'action': {
      const others = Object.entries(facts.others).map(([field, other]) => [
        field,
        people.get(other),
      ]);
      const details = { ...facts.input, ...Object.fromEntries(others) } as object;
      return {
        ...head,
        character: people.get(facts.character),
        type: facts.type,
        details,
        ...rest,
      };
    }
    case 'adjustment': {
      const { sheet, add } = showsWorkings(deed, viewer) ? facts : { sheet: {}, add: {} };
      return {
        ...head,
        character: people.get(facts.character),
        reason: facts.reason,
        sheet,
        add,
        ...rest,
      };
    }
    case 'prize': {
      const survivors = around.survivors.get(id) ?? [];
      return {
        ...head,
        claimant: people.get(facts.character),
        disputed: survivors.length > 0,
        survivors: around.showsGames ? survivors : [],
        ...rest,
      };
    }
    case 'gathering':
      return { ...head, ...rest };
  }
}

/** The seed and what the Storyteller chose would give away whatever the verdict keeps secret. */
function showsWorkings({ verdict, verdictSeen }: VisibleDeed, viewer: Viewer): boolean {
  return verdictSeen && (viewer.reads('rulebookSecrets') || !keepsSecrets(verdict));
}

function beheadingFields(
  deed: VisibleDeed,
  facts: BeheadingFacts,
  { viewer, people }: Surroundings,
): Omit<Beheading, keyof Deed> {
  const { verdict } = deed;

  const heir = verdict.deaths.find(({ character }) => character === facts.victim)?.heir;
  return {
    victim: people.get(facts.victim),
    victor: people.get(facts.victor),
    victorUnknown: facts.victorUnknown,
    receiver: people.get(heir?.character),
    partners: people.all(facts.partners),
    bystanders: facts.bystanders.flatMap(({ character: id, distanceMeters }) => {
      const character = people.get(id);
      return character ? { character, distanceMeters } : [];
    }),
    holyGround: facts.holyGround,
    backstory: facts.backstory ?? verdict.effects.some(({ type }) => type === 'backstory'),
    ranged: facts.ranged,
    choices: showsWorkings(deed, viewer) ? facts.choices : null,
    override: deed.override,
    visibility: deed.visibility,
    victorVisibility: deed.victorVisibility,
  };
}
