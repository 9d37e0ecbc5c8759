import { groupBy, uniq } from 'es-toolkit';
import {
  atLevel,
  isKnownTo,
  isMoreOpen,
  VISIBILITIES,
  type Secrecy,
} from '../../domain/visibility.js';

/**
 * Divides the readers of a thing by which of its parts they see, as for a character's aliases.
 * Each result's readers see all of its `parts`.
 */
export function splitByReaders<Part extends Secrecy>(
  whole: Secrecy,
  parts: readonly Part[],
): (Secrecy & { readonly parts: Part[] })[] {
  const byLevel = VISIBILITIES.filter((level) => !isMoreOpen(level, whole.visibility))
    .filter((level) => [whole, ...parts].some(({ visibility }) => visibility === level))
    .map((level) => ({
      ...atLevel(level),
      parts: parts.filter(({ visibility }) => !isMoreOpen(level, visibility)),
    }));

  const secrets = [whole, ...parts].filter(({ visibility }) => visibility !== 'public');
  const knowers = uniq(secrets.flatMap(({ knownTo }) => knownTo));
  const groups = groupBy(
    knowers.filter((id) => isKnownTo(whole, id)),
    (id) => parts.map((part) => isKnownTo(part, id)).join(),
  );
  const byKnowers = Object.values(groups).map((knownTo) => ({
    visibility: 'storyteller' as const,
    knownTo,
    parts: parts.filter((part) => knownTo.every((id) => isKnownTo(part, id))),
  }));
  return [...byLevel, ...byKnowers];
}
