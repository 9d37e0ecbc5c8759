import { LIMITS } from '../../../platform/limits.js';
import type { KankaEntity, Privacy, Relation } from './parse-entity.js';

/** The meaning of a relation: `doer` teaches, beheads or watches `other`. */
export interface CharacterLink extends Privacy {
  readonly kind: keyof typeof WORDINGS;
  readonly doer: KankaEntity;
  readonly other: KankaEntity;
}

/**
 * `doer` and `other` are the nouns for the two characters. The `active` verbs have the doer as
 * their subject, and the `passive` verbs the other character.
 */
const WORDINGS = {
  teaches: {
    doer: 'teacher|mentor|master|tutor|sensei',
    other: 'pupil|student|apprentice|disciple|mentee|protegee?',
    active: 'taught|teaches|trained|trains|mentored|mentors',
    passive: '(taught|trained|mentored) by|(studied|trained) under|apprenticed to',
  },
  beheads: {
    doer: 'killer|slayer',
    other: 'victim',
    active: 'killed|beheaded|slew|decapitated|took (the )?head( of)?',
    passive: '(killed|beheaded|slain|decapitated|head taken) by',
  },
  watches: {
    doer: 'watcher',
    other: 'assignment',
    active: 'watches|watched|watching',
    passive: 'watched by',
  },
};

/** A plain noun describes the target. A verb, or a noun with "of", describes the owner. */
const LABEL_PATTERNS = (['teaches', 'beheads', 'watches'] as const).flatMap((kind) => {
  const { doer, other, active, passive } = WORDINGS[kind];
  return [
    { kind, ownerDoes: true, words: labelPattern(`${other}|(${doer}) (of|to)|${active}`) },
    { kind, ownerDoes: false, words: labelPattern(`${doer}|(${other}) (of|to)|${passive}`) },
  ];
});

function labelPattern(words: string): RegExp {
  return new RegExp(`^((is|was|has|a|an|the|his|her|their|former|ex|old|first) )*(${words})$`);
}

/** Gives undefined if the relation has another meaning, or does not join two characters. */
export function toCharacterLink(
  owner: KankaEntity,
  relation: Relation,
  target: KankaEntity | undefined,
): CharacterLink | undefined {
  if (owner.module !== 'characters' || target?.module !== 'characters' || owner === target) return;
  if (relation.label.length > LIMITS.nameLength) return;
  const label = normalizeLabel(relation.label.replace(/\([^()]*\)/g, ''));
  const reading = LABEL_PATTERNS.find(({ words }) => words.test(label));
  if (!reading) return;
  const [doer, other] = reading.ownerDoes ? [owner, target] : [target, owner];
  const isPrivate = relation.isPrivate || owner.isPrivate || target.isPrivate;
  return { kind: reading.kind, doer, other, isPrivate };
}

/** By default Kanka copies a relation's label to its mirror relation, where the label is untrue. */
export function isMirrorCopy({ id, mirror, label }: Relation, target?: KankaEntity): boolean {
  if (id === undefined || mirror === undefined || id < mirror) return false;
  return target?.relations.some((one) => one.id === mirror && one.label === label) ?? false;
}

/** Converts to lower case, and removes accents and punctuation. */
export function normalizeLabel(label: string): string {
  const bare = label.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return (bare.match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
}
