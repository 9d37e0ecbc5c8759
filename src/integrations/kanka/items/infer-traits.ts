import type { CharacterRecord } from '../../../modules/characters/character.record.js';
import { normalizeLabel } from '../reading/character-link.js';
import type { KankaEntity } from '../reading/parse-entity.js';

type Traits = Partial<Pick<CharacterRecord, 'kind' | 'publicKind' | 'affiliation'>>;

/** The first match wins, so a character labelled both immortal and Watcher is an immortal. */
const KINDS = [
  ['pre-immortal', /^pre ?immortals?$/],
  ['immortal', /^immortals?$/],
  ['mortal', /^(mortal|human|watcher|hunter)s?$/],
] as const;

/** Infers fields from a character's type and tags. A field that they do not imply is undefined. */
export function inferTraits(entity: KankaEntity, tags: KankaEntity[], watches: boolean): Traits {
  const open = publicLabels(entity, tags);
  const isWatcher = watches || open.some((label) => /^watchers?$/.test(label));
  const shown = findKind(open) ?? (watches ? 'mortal' : undefined);
  const privateTags = tags.filter(({ isPrivate }) => isPrivate);
  const secret = findKind(privateTags.flatMap(({ name }) => splitLabels(name)));
  const passes = secret !== undefined && secret !== 'mortal' && secret !== shown;
  return {
    kind: passes ? secret : (shown ?? secret),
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
  const names = tags.flatMap(({ name, isPrivate }) => (isPrivate ? [] : name));
  return [type, ...names].flatMap(splitLabels);
}

/** "Immortal NPC (retired)" has the labels `immortal` and `retired`. "Mortal enemy" is one. */
function splitLabels(text: string): string[] {
  return text.split(/[,;/()]/).map((part) => normalizeLabel(part.replace(/\bn?pc\b/gi, '')));
}
