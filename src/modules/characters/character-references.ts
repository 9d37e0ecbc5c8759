import { Problem } from '../../core/api/problems/problem.js';
import type { Scope } from '../../core/auth/scope.js';
import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { ReferenceResolver } from '../../core/references/reference-resolver.js';
import { knownToIn } from '../../core/visibility/known-to.js';
import type { CharacterQuery } from './character-query.dto.js';
import type { VisibleCharacter } from './characters.repository.js';

/** Looks up the records that a list's filters name. */
export async function resolveCharacterFilter(
  scope: Scope,
  references: ReferenceResolver,
  query: CharacterQuery,
): Promise<CharacterQuery> {
  if (query.during && !query.place)
    throw Problem.ofField(
      'invalid-request',
      '/during',
      'It needs a place. To ask who was alive then, use asOf and status.',
    );
  const listed = await references.lookUp(scope, 'character', query.ids ?? []);
  return {
    ...query,
    ids: query.ids && listed.all(query.ids).map(({ id }) => id),
    met: await references.findId(scope, 'character', query.met),
    killer: await references.findId(scope, 'character', query.killer),
    group: await references.findId(scope, 'group', query.group),
    relatedTo: await references.findId(scope, 'character', query.relatedTo),
    outlivedBy: await references.findId(scope, 'character', query.outlivedBy),
    place: await references.findId(scope, 'place', query.place),
  };
}

/** Looks up the people and places that these characters' replies name. */
export async function lookUpNamedBy(
  scope: Scope,
  references: ReferenceResolver,
  rows: readonly VisibleCharacter[],
): Promise<{ people: ReferenceMap; places: ReferenceMap }> {
  const teacherIds = rows.flatMap((row) => row.teachers.map(({ character }) => character));
  const knownTo = knownToIn(
    rows.flatMap((row) => [
      row,
      row.firstDeath ?? {},
      ...row.aliases,
      ...row.teachers,
      ...row.groups,
    ]),
  );
  const killerIds = rows.map(({ died }) => died?.killer);
  const placeIds = rows.flatMap(({ firstDeath, died }) => [firstDeath?.place, died?.place]);
  const named = [...teacherIds, ...killerIds, ...knownTo];
  const people = await references.lookUp(scope, 'character', named);
  const places = await references.lookUp(scope, 'place', placeIds);
  return { people, places };
}
