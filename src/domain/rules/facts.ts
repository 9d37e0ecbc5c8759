import { mapValues, pickBy } from 'es-toolkit';
import { z } from 'zod';
import { patched } from '../patch.js';
import { anyObject, flag, id, jsonObject, list, point, text } from '../schemas.js';
import { CHARACTER_KINDS } from './character-state.js';

export const bystanders = list(
  z.strictObject({ character: id, distanceMeters: z.number().nullable() }),
);

export interface Bystander<Who = string> {
  readonly character: Who;
  readonly distanceMeters: number | null;
}

/** Opens a character's life with the starting sheet. The API shows a birth as the character. */
export const birthFacts = z.strictObject({
  kind: z.literal('birth'),
  character: id,
  characterKind: z.enum(CHARACTER_KINDS),
  sheet: anyObject.nullable(),
  born: point.nullable(),
  sheetDate: point.nullable(),
  agesFrom: point.nullable(),
  watcher: flag,
});

export const firstDeathFacts = z.strictObject({
  kind: z.literal('first-death'),
  character: id,
  manner: text.nullable(),
  violent: flag,
});

export const beheadingFacts = z.strictObject({
  kind: z.literal('beheading'),
  victim: id,
  victor: id.nullable(),
  victorUnknown: flag,
  partners: list(id),
  bystanders,
  holyGround: flag,
  /** If null, the beheading is backstory when it comes before the victor's `sheetDate`. */
  backstory: flag.nullable(),
  ranged: flag,
  /** The body was destroyed, which counts as a beheading with no victor (C6). */
  bodyDestroyed: z.literal(true).optional(),
  choices: jsonObject,
});

export const deathFacts = z.strictObject({
  kind: z.literal('death'),
  character: id,
  cause: text.nullable(),
  killer: id.nullable(),
});

export const actionFacts = z.strictObject({
  kind: z.literal('action'),
  character: id,
  type: text,
  input: jsonObject,
  /** The other characters that the input names, by field. */
  others: z.record(text, id),
});

export const adjustmentFacts = z.strictObject({
  kind: z.literal('adjustment'),
  character: id,
  reason: text,
  /** Values to set, as a merge patch on the sheet. */
  sheet: jsonObject,
  /** Amounts to add, shaped like the sheet. */
  add: jsonObject,
  /** Marks a duel's net effect: losses count as spent, and values stop at the sheet's limits. */
  fought: z.literal(true).optional(),
  /** A new trait is meant, though its name is close to that of another (C14). */
  insist: flag.optional(),
});

export const gatheringFacts = z.strictObject({ kind: z.literal('gathering') });

export const prizeFacts = z.strictObject({ kind: z.literal('prize'), character: id });

export type BirthFacts = Readonly<z.infer<typeof birthFacts>>;
export type FirstDeathFacts = Readonly<z.infer<typeof firstDeathFacts>>;
export type BeheadingFacts = Readonly<z.infer<typeof beheadingFacts>>;
export type DeathFacts = Readonly<z.infer<typeof deathFacts>>;
export type ActionFacts = Readonly<z.infer<typeof actionFacts>>;
export type AdjustmentFacts = Readonly<z.infer<typeof adjustmentFacts>>;
export type GatheringFacts = Readonly<z.infer<typeof gatheringFacts>>;
export type PrizeFacts = Readonly<z.infer<typeof prizeFacts>>;

/** A kind that is declared outside the domain adds its facts here with `declare module`. */
export interface FactsByKind {
  birth: BirthFacts;
  'first-death': FirstDeathFacts;
  beheading: BeheadingFacts;
  death: DeathFacts;
  action: ActionFacts;
  adjustment: AdjustmentFacts;
  gathering: GatheringFacts;
  prize: PrizeFacts;
}

/** What happened in a deed, with characters named by id. */
export type Facts = FactsByKind[keyof FactsByKind];

/**
 * The fields in which facts of any kind name characters, one field for each role. Placing, merging,
 * projections and visibility go by these fields, and so need no code for a new kind.
 */
export interface PeopleFields {
  readonly kind: string;
  /** The character whom the deed is about, if it has no victim. */
  readonly character?: string;
  /** Characters whom the deed may change or make immortal. */
  readonly others?: Readonly<Record<string, string>>;
  /** The character who is expected to die. */
  readonly victim?: string;
  /** The killer, whom the deed's `victorVisibility` can hide along with the partners. */
  readonly victor?: string | null;
  readonly partners?: readonly string[];
  readonly bystanders?: readonly Bystander[];
}

export const DEED_ROLES = ['subject', 'other', 'victim', 'victor', 'partner', 'bystander'] as const;
export type DeedRole = (typeof DEED_ROLES)[number];

export interface Person {
  readonly character: string;
  readonly role: DeedRole;
}

/** Everyone whom the facts name, starting with the character whom the deed is about. */
export function peopleOf(facts: PeopleFields): Person[] {
  const people: Person[] = [];
  const add = (character: string | null | undefined, role: DeedRole): void => {
    if (typeof character === 'string') people.push({ character, role });
  };
  add(facts.character, 'subject');
  add(facts.victim, 'victim');
  add(facts.victor, 'victor');
  for (const other of otherCharactersIn(facts)) add(other, 'other');
  for (const partner of facts.partners ?? []) add(partner, 'partner');
  for (const { character } of facts.bystanders ?? []) add(character, 'bystander');
  return people;
}

/**
 * The killer in a death. A killer is named, but is not one of the deed's people: poison works late,
 * and two can kill each other, so a killer neither affects its place nor has to be alive.
 */
export function killerIn(facts: Facts): string | null {
  return facts.kind === 'death' ? facts.killer : null;
}

export function otherCharactersIn({ others }: PeopleFields): string[] {
  return others ? Object.values(others) : [];
}

/** The facts with other ids for their people. Whoever would be named twice keeps the greater role. */
export function renamePeople<F extends PeopleFields>(facts: F, rename: (id: string) => string): F {
  const victor = facts.victor && rename(facts.victor);
  const named = new Set([victor]);
  const isNew = (one: string): boolean => !named.has(one) && Boolean(named.add(one));
  const renamed = patched<PeopleFields>(facts, {
    character: facts.character && rename(facts.character),
    others: facts.others && mapValues(facts.others, (other) => rename(other)),
    victim: facts.victim && rename(facts.victim),
    victor,
    partners: facts.partners?.map(rename).filter(isNew),
    bystanders: facts.bystanders
      ?.map((bystander) => ({ ...bystander, character: rename(bystander.character) }))
      .filter(({ character }) => isNew(character)),
  });
  return { ...facts, ...renamed };
}

/** The facts as if these people had not been there. The character whom the deed is about stays. */
export function withoutPeople<F extends PeopleFields>(facts: F, absent: readonly string[]): F {
  if (absent.length === 0) return facts;
  const stays = (character: string): boolean => !absent.includes(character);
  const kept = patched<PeopleFields>(facts, {
    others: facts.others && (pickBy(facts.others, stays) as Record<string, string>),
    victor: facts.victor && (stays(facts.victor) ? facts.victor : null),
    partners: facts.partners?.filter(stays),
    bystanders: facts.bystanders?.filter(({ character }) => stays(character)),
  });
  return { ...facts, ...kept };
}
