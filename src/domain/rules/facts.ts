import type { Point } from '../dates/point.js';
import type { CharacterKind, Sheet } from './character-state.js';
import type { JsonObject } from './sheets/merge-patch.js';

/** Opens a character's life with the starting sheet. The API shows it as the character. */
export interface BirthFacts {
  readonly kind: 'birth';
  readonly character: string;
  readonly characterKind: CharacterKind;
  readonly sheet: Sheet | null;
  readonly born: Point | null;
  readonly sheetDate: Point | null;
  readonly agesFrom: Point | null;
  readonly watcher: boolean;
}

export interface FirstDeathFacts {
  readonly kind: 'first-death';
  readonly character: string;
  readonly manner: string | null;
  readonly violent: boolean;
}

export interface Bystander<Who = string> {
  readonly character: Who;
  readonly distanceMeters: number | null;
}

export interface BeheadingFacts {
  readonly kind: 'beheading';
  readonly victim: string;
  readonly victor: string | null;
  readonly victorUnknown: boolean;
  readonly partners: readonly string[];
  readonly bystanders: readonly Bystander[];
  readonly holyGround: boolean;
  /** Null leaves it to the victor's `sheetDate`. */
  readonly backstory: boolean | null;
  readonly ranged: boolean;
  readonly choices: JsonObject;
}

export interface AdjustmentFacts {
  readonly kind: 'adjustment';
  readonly character: string;
  readonly reason: string;
  /** Values to set, as a merge patch on the sheet. */
  readonly sheet: JsonObject;
  /** Amounts to add, shaped like the sheet. */
  readonly add: JsonObject;
  /** It is a duel's net effect: what it takes was spent, and it stops at a sheet's limits. */
  readonly fought?: true;
}

export interface ActionFacts {
  readonly kind: 'action';
  readonly character: string;
  readonly type: string;
  readonly input: JsonObject;
  /** The other characters that the input names, by field. */
  readonly others: Readonly<Record<string, string>>;
}

export interface GatheringFacts {
  readonly kind: 'gathering';
}

export interface PrizeFacts {
  readonly kind: 'prize';
  readonly character: string;
}

/** What happened in a deed, with characters named by id. */
export type Facts =
  | BirthFacts
  | FirstDeathFacts
  | BeheadingFacts
  | ActionFacts
  | AdjustmentFacts
  | GatheringFacts
  | PrizeFacts;

export type Role = 'subject' | 'other' | 'victim' | 'victor' | 'partner' | 'bystander';

export interface Person {
  readonly character: string;
  readonly role: Role;
}

/** Everyone whom the deed names, the one it is about first. */
export function peopleOf(facts: Facts): Person[] {
  if (facts.kind === 'gathering') return [];
  if (facts.kind !== 'beheading') {
    const others = facts.kind === 'action' ? Object.values(facts.others) : [];
    return [
      { character: facts.character, role: 'subject' },
      ...others.map((character): Person => ({ character, role: 'other' })),
    ];
  }
  return [
    { character: facts.victim, role: 'victim' },
    ...(facts.victor ? [{ character: facts.victor, role: 'victor' } as const] : []),
    ...facts.partners.map((character): Person => ({ character, role: 'partner' })),
    ...facts.bystanders.map(({ character }): Person => ({ character, role: 'bystander' })),
  ];
}
