import { shiftYears } from '../../dates/point.js';
import { slugify } from '../../text/slugs.js';
import type { CharacterKind, Sheet } from '../character-state.js';
import { stateBeforeBirth } from '../common/life.js';
import type { DiceSource, SuppliedRolls } from '../dice/dice.js';
import type { Facts } from '../facts.js';
import { judge, type JudgingInput, type CastMember } from '../judge.js';
import type { Options } from '../options.js';
import { Refusal } from '../refusal.js';
import type { Ruleset } from '../ruleset.js';
import { createSheet, defaultKindFor } from '../sheets/creation.js';
import { parseOrRefuse } from '../sheets/parse.js';
import type { Stated } from '../sheets/partial-sheet.js';

/** A character who is in no campaign. */
export interface Participant<S extends Sheet = Sheet> {
  readonly name?: string;
  /** The character's name in the verdict and in rolls' names. By default, made from `name`. */
  readonly slug?: string;
  readonly kind?: CharacterKind;
  readonly age?: number | null;
  readonly sheet?: Stated<S>;
}

export interface Circumstances<O extends Options = Options> {
  readonly options?: Partial<O>;
  /** The dice match a campaign's when seed, slugs and sheets all do. */
  readonly seed: string;
  readonly rolls?: SuppliedRolls;
}

/** Without a campaign there are no dates, so everything happens at this one point. */
export const NOW = 20_000_101_000_000;

export function parseOptions(ruleset: Ruleset, stated: unknown = {}): Options {
  return parseOrRefuse(ruleset.options, stated, { code: 'invalid-options', at: ['options'] });
}

export function toDiceSource({ seed, rolls = {} }: Circumstances): DiceSource {
  return { seed, supplied: rolls, fresh: Object.keys(rolls) };
}

/** Collects the people of one deed. Each person's id is their slug. */
export class Cast {
  readonly members: CastMember[] = [];
  readonly options: Options;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly circumstances: Circumstances,
  ) {
    this.options = parseOptions(ruleset, circumstances.options);
  }

  /** `at` is the participant's path in the request, and `role` the default name. */
  add(participant: Participant, role: string, ...at: PropertyKey[]): CastMember {
    const { ruleset, options } = this;
    const { slug, name = slug ?? role, age = null, sheet = {} } = participant;
    const kind = participant.kind ?? defaultKindFor(ruleset, sheet);
    const id = this.freeSlug(slug ?? slugify(name, role));
    if (kind === 'mortal' && Object.keys(sheet).length > 0) {
      const flaw = { pointer: `/${at.join('/')}/sheet`, detail: 'A mortal has no sheet.' };
      throw Refusal.ofFields('invalid-sheet', [flaw]);
    }
    const creation = { age, options, game: 1, kind };
    const facts = {
      kind: 'birth',
      character: id,
      characterKind: kind,
      sheet: kind === 'mortal' ? null : createSheet(ruleset, sheet, creation, [...at, 'sheet']),
      born: age === null ? null : shiftYears(NOW, -age),
      sheetDate: null,
      agesFrom: NOW,
      watcher: false,
    } as const;
    const member = { id, slug: id, name, state: stateBeforeBirth(ruleset, facts, false) };
    const dice = toDiceSource({ seed: '' });
    const { states } = judge({ ...this.toJudgingInput(facts), cast: [member], dice });
    const born = { ...member, state: states[id] ?? member.state };
    this.members.push(born);
    return born;
  }

  toJudgingInput<F extends Facts>(facts: F): JudgingInput & { readonly facts: F } {
    const { ruleset, options, members: cast } = this;
    const dice = toDiceSource(this.circumstances);
    return { ruleset, options, facts, point: NOW, cast, dice, again: false };
  }

  private freeSlug(wanted: string): string {
    const taken = new Set(this.members.map(({ id }) => id));
    let slug = wanted;
    for (let number = 2; taken.has(slug); number++) slug = `${wanted}-${number}`;
    return slug;
  }
}
