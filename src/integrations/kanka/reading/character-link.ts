import { LIMITS } from '../../../platform/limits.js';
import type { Entity, Guarded, Relation } from './kanka-entity.js';

export type Act = 'teaches' | 'beheads' | 'watches';

/** What a relation says: that `doer` teaches, beheads or watches `other`. */
export interface Tie extends Guarded {
  readonly act: Act;
  readonly doer: Entity;
  readonly other: Entity;
}

interface Wording {
  /** Nouns for the one who does it, and for the one to whom it is done. */
  readonly doer: string;
  readonly other: string;
  /** Verbs whose subject does it, and whose subject has it done to them. */
  readonly active: string;
  readonly passive: string;
}

const WORDINGS: Record<Act, Wording> = {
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

/** A noun says what the target is to the owner. A verb, or a noun with "of", has the owner first. */
const READINGS = Object.entries(WORDINGS).flatMap(([act, { doer, other, active, passive }]) => [
  { act: act as Act, ownerDoes: true, words: whole(`${other}|(${doer}) (of|to)|${active}`) },
  { act: act as Act, ownerDoes: false, words: whole(`${doer}|(${other}) (of|to)|${passive}`) },
]);

function whole(words: string): RegExp {
  return new RegExp(`^((is|was|has|a|an|the|his|her|their|former|ex|old|first) )*(${words})$`);
}

/** Nothing, if the relation has another meaning or does not join two characters. */
export function tieOf(
  owner: Entity,
  relation: Relation,
  target: Entity | undefined,
): Tie | undefined {
  if (owner.module !== 'characters' || target?.module !== 'characters' || owner === target) return;
  if (relation.label.length > LIMITS.nameLength) return;
  const label = wordsOf(relation.label.replace(/\([^()]*\)/g, ''));
  const reading = READINGS.find(({ words }) => words.test(label));
  if (!reading) return;
  const [doer, other] = reading.ownerDoes ? [owner, target] : [target, owner];
  const isPrivate = relation.isPrivate || owner.isPrivate || target.isPrivate;
  return { act: reading.act, doer, other, isPrivate };
}

/** Unless it is given another, Kanka copies a relation's label to its mirror, where it is false. */
export function isEcho({ id, mirror, label }: Relation, target: Entity | undefined): boolean {
  if (id === undefined || mirror === undefined || id < mirror) return false;
  return target?.relations.some((one) => one.id === mirror && one.label === label) ?? false;
}

/** In lower case, without accents or punctuation. */
export function wordsOf(label: string): string {
  const bare = label.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return (bare.match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
}
