import { uniq } from 'es-toolkit';
import type { Secrecy, Visibility } from '../../domain/visibility.js';
import type { Reference } from '../api/fields/reference.js';
import { Problem } from '../api/problems/problem.js';
import type { ReferenceMap } from '../references/reference-map.js';
import type { Viewer } from './viewer.js';

/** What a request states of a `Secrecy`. `knownTo` has ids or slugs. */
export type SecrecyInput = Partial<Secrecy>;

export interface SecrecyView {
  readonly visibility: Visibility;
  readonly knownTo: Reference[];
}

/** The characters to look up for `resolveKnownTo` or `toSecrecyView`, from requests or stored things. */
export function knownToIn(things: readonly SecrecyInput[]): string[] {
  return things.flatMap(({ knownTo }) => knownTo ?? []);
}

/**
 * The ids for a request's `knownTo`, or undefined to keep the stored ones. `at` is the JSON pointer
 * of the object that has it. A lesser role may send back the empty list that it read, to no effect.
 */
export function resolveKnownTo(
  viewer: Viewer,
  { knownTo }: SecrecyInput,
  people: ReferenceMap,
  at = '',
): string[] | undefined {
  const pointer = `${at}/knownTo`;
  if (viewer.may('shareSecrets'))
    return knownTo && uniq(knownTo.map((one, i) => people.required(one, `${pointer}/${i}`).id));
  if (!knownTo?.length) return undefined;
  throw Problem.ofField('forbidden', pointer, 'Only a Storyteller may give this.');
}

/**
 * The `visibility` and `knownTo` of a reply. A lesser role reads only its own characters, and none
 * if the thing holds no secret. `inner` is the level of a secret within it that `knownTo` opens too.
 */
export function toSecrecyView(
  viewer: Viewer,
  { visibility, knownTo }: Secrecy,
  people: ReferenceMap,
  inner: Visibility = 'public',
): SecrecyView {
  if (viewer.reads('knownTo')) return { visibility, knownTo: people.all(knownTo) };
  const isSecret = visibility !== 'public' || inner !== 'public';
  return { visibility, knownTo: people.all(knownTo.filter((id) => isSecret && viewer.plays(id))) };
}
