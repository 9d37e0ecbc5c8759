import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { Entity } from '../reading/kanka-entity.js';
import { wordsOf } from '../reading/character-link.js';

type Traits = Partial<Pick<CharacterRecord, 'kind' | 'publicKind' | 'affiliation'>>;

/** The first that fits holds, so an immortal among the Watchers is an immortal. */
const KINDS = [
  ['pre-immortal', /^pre ?immortals?$/],
  ['immortal', /^immortals?$/],
  ['mortal', /^(mortal|human|watcher|hunter)s?$/],
] as const;

/** What a character's type and tags say of them. A field that they do not speak of is absent. */
export function traitsOf(entity: Entity, tags: readonly Entity[], watches: boolean): Traits {
  const open = openLabels(entity, tags);
  const isWatcher = watches || open.some((label) => /^watchers?$/.test(label));
  const shown = kindIn(open) ?? (watches ? 'mortal' : undefined);
  const secret = kindIn(tags.flatMap(({ name, isPrivate }) => (isPrivate ? labelsIn(name) : [])));
  const passes = secret !== undefined && secret !== 'mortal' && secret !== shown;
  const kind = passes ? secret : (shown ?? secret);
  return {
    kind,
    publicKind: passes ? 'mortal' : undefined,
    affiliation: isWatcher ? 'Watchers' : undefined,
  };
}

export function isHoly(entity: Entity, tags: readonly Entity[]): boolean {
  return openLabels(entity, tags).includes('holy ground');
}

function kindIn(labels: readonly string[]): Traits['kind'] {
  return KINDS.find(([, words]) => labels.some((label) => words.test(label)))?.[0];
}

function openLabels({ type }: Entity, tags: readonly Entity[]): string[] {
  return [type, ...tags.flatMap(({ name, isPrivate }) => (isPrivate ? [] : name))].flatMap(
    labelsIn,
  );
}

/** "Immortal NPC (retired)" has two: `immortal` and `retired`. "Mortal enemy" is one. */
function labelsIn(text: string): string[] {
  return text.split(/[,;/()]/).map((part) => wordsOf(part.replace(/\bn?pc\b/gi, '')));
}
