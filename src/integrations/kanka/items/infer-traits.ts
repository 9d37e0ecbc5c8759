import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import type { KankaEntity } from '../reading/kanka-entity.js';
import { normalizeLabel } from '../reading/character-link.js';

type Traits = Partial<Pick<CharacterRecord, 'kind' | 'publicKind' | 'affiliation'>>;

/** The first match wins, so a character labelled both immortal and Watcher is an immortal. */
const KINDS = [
  ['pre-immortal', /^pre ?immortals?$/],
  ['immortal', /^immortals?$/],
  ['mortal', /^(mortal|human|watcher|hunter)s?$/],
] as const;

/** Infers fields from a character's type and tags. A field that they do not imply is undefined. */
export function inferTraits(
  entity: KankaEntity,
  tags: readonly KankaEntity[],
  watches: boolean,
): Traits {
  const open = publicLabels(entity, tags);
  const isWatcher = watches || open.some((label) => /^watchers?$/.test(label));
  const shown = findKind(open) ?? (watches ? 'mortal' : undefined);
  const secret = findKind(
    tags.flatMap(({ name, isPrivate }) => (isPrivate ? splitLabels(name) : [])),
  );
  const passes = secret !== undefined && secret !== 'mortal' && secret !== shown;
  const kind = passes ? secret : (shown ?? secret);
  return {
    kind,
    publicKind: passes ? 'mortal' : undefined,
    affiliation: isWatcher ? 'Watchers' : undefined,
  };
}

export function isHoly(entity: KankaEntity, tags: readonly KankaEntity[]): boolean {
  return publicLabels(entity, tags).includes('holy ground');
}

function findKind(labels: readonly string[]): Traits['kind'] {
  return KINDS.find(([, words]) => labels.some((label) => words.test(label)))?.[0];
}

function publicLabels({ type }: KankaEntity, tags: readonly KankaEntity[]): string[] {
  return [type, ...tags.flatMap(({ name, isPrivate }) => (isPrivate ? [] : name))].flatMap(
    splitLabels,
  );
}

/** "Immortal NPC (retired)" has the labels `immortal` and `retired`. "Mortal enemy" is one. */
function splitLabels(text: string): string[] {
  return text.split(/[,;/()]/).map((part) => normalizeLabel(part.replace(/\bn?pc\b/gi, '')));
}
