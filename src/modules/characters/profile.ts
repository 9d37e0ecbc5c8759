import { randomUUID } from 'node:crypto';
import type { ReferenceMap } from '../../core/references/reference-resolver.js';
import type { WriteScope } from '../../core/auth/scope.js';
import { presentOf } from '../../core/timeline/present.js';
import { nextEntry } from '../../core/event-store/write.js';
import { patched } from '../../domain/patch.js';
import { Problem } from '../../core/api/problems/problem.js';
import { mergePatch } from '../../domain/rules/sheets/merge-patch.js';
import type { CharacterPatch, PeriodInput } from './character-input.dto.js';
import type { CharacterRecord, Period } from './character.entity.js';

export function blankProfile(tx: WriteScope, name: string, slug: string): CharacterRecord {
  return {
    id: randomUUID(),
    entry: nextEntry(tx),
    slug,
    name,
    kind: 'immortal',
    publicKind: null,
    aliases: [],
    born: null,
    teachers: [],
    origin: null,
    occupation: null,
    affiliation: null,
    biography: null,
    storytellerNotes: null,
    tags: [],
    externalIds: {},
    statedSheet: {},
    sheetDate: null,
    presentAtEntry: presentOf(tx.campaign),
    mergedFrom: [],
    visibility: 'public',
  };
}

/** The profile with what the request states. `people` has the teachers that it names. */
export function profileWith(
  profile: CharacterRecord,
  patch: CharacterPatch,
  people: ReferenceMap,
): CharacterRecord {
  const { aliases, teachers, sheet, firstDeath, override: _override, ...plain } = patch;
  const mortal = (patch.kind ?? profile.kind) === 'mortal';
  if (mortal && sheet && Object.keys(sheet).length > 0) {
    throw Problem.ofField('invalid-sheet', '/sheet', 'A mortal has no sheet.');
  }
  if (mortal && firstDeath) {
    throw Problem.ofField('impossible-deed', '/firstDeath', 'A mortal has no First Death.');
  }
  return patched(profile, {
    ...plain,
    statedSheet: sheet && mergePatch(profile.statedSheet, sheet),
    aliases: aliases?.map((alias, index) => ({
      name: alias.name,
      ...periodOf(alias, `/aliases/${index}`),
    })),
    teachers: teachers?.map((teacher, index) => {
      const pointer = `/teachers/${index}`;
      const character = people.required(teacher.character, pointer).id;
      if (character === profile.id)
        throw Problem.ofField('invalid-request', pointer, 'Nobody is their own teacher.');
      return { character, ...periodOf(teacher, pointer) };
    }),
  });
}

export function periodOf(
  { from = null, to = null, visibility = 'public' }: PeriodInput,
  pointer: string,
): Period {
  if (from && to && to.end < from.start) {
    const detail = `It ends (${to.label}) before it starts (${from.label}).`;
    throw Problem.ofField('invalid-request', `${pointer}/to`, detail);
  }
  return { from, to, visibility };
}
