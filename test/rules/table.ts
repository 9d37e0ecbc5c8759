import { parseDate } from '../../src/dates/parse-date.js';
import { shiftYears } from '../../src/dates/point.js';
import type { CharacterKind, CharacterState } from '../../src/rules/character-state.js';
import { unborn } from '../../src/rules/common/life.js';
import { peopleOf, type BeheadingFacts, type Facts } from '../../src/rules/facts.js';
import { judge } from '../../src/rules/judge.js';
import { Refusal } from '../../src/rules/refusal.js';
import type { Ruleset } from '../../src/rules/ruleset.js';
import { createSheet } from '../../src/rules/sheets/creation.js';
import type { Verdict } from '../../src/rules/verdict.js';
import type { Json } from '../support/client.js';

interface Profile {
  kind?: CharacterKind;
  age?: number;
  sheetDate?: string;
  watcher?: boolean;
}

export interface Occasion {
  rolls?: Record<string, number[]>;
  seed?: string;
  /** The year 2000 unless stated. */
  date?: string;
  /** Judges it as a deed that already stands. */
  again?: boolean;
}

type Beheading = Partial<Omit<BeheadingFacts, 'bystanders'>> & {
  victim: string;
  /** Who, and how many metres away. */
  bystanders?: Record<string, number | null>;
};

const NOW = '2000';

/** The rules alone, with no database: given some characters, when a deed happens, then… */
export function given(ruleset: Ruleset, options: object = {}) {
  return new Table(ruleset, ruleset.options.parse(options));
}

/** Characters go by one name, which is their id and slug too. */
class Table {
  private readonly states = new Map<string, CharacterState>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly options: object,
  ) {}

  immortal(name: string, stated: object = {}, profile: Profile = {}) {
    const { kind = 'immortal', age = null, sheetDate, watcher = false } = profile;
    const { ruleset, options } = this;
    const facts = {
      kind: 'birth',
      character: name,
      characterKind: kind,
      sheet: kind === 'mortal' ? null : createSheet(ruleset, stated, { age, options }),
      born: age === null ? null : shiftYears(parseDate(sheetDate ?? NOW).start, -age),
      sheetDate: sheetDate ? parseDate(sheetDate).start : null,
      watcher,
    } as const;
    this.states.set(name, unborn(ruleset, facts, false));
    this.happens(facts);
    return this;
  }

  preImmortal(name: string, stated: object = {}, profile: Profile = {}) {
    return this.immortal(name, stated, { ...profile, kind: 'pre-immortal' });
  }

  mortal(name: string, profile: Profile = {}) {
    return this.immortal(name, {}, { ...profile, kind: 'mortal' });
  }

  behead({ bystanders = {}, rolls, seed, date, again, ...stated }: Beheading & Occasion) {
    const facts: BeheadingFacts = {
      kind: 'beheading',
      victor: null,
      victorUnknown: false,
      partners: [],
      bystanders: Object.entries(bystanders).map(([character, distanceMeters]) => ({
        character,
        distanceMeters,
      })),
      holyGround: false,
      backstory: null,
      ranged: false,
      choices: {},
      ...stated,
    };
    return this.happens(facts, { rolls, seed, date, again });
  }

  firstDeath(character: string, violent = true) {
    return this.happens({ kind: 'first-death', character, manner: null, violent });
  }

  adjust(
    character: string,
    { sheet = {}, add = {}, ...occasion }: { sheet?: Json; add?: Json } & Occasion,
  ) {
    return this.happens({ kind: 'adjustment', character, reason: 'a test', sheet, add }, occasion);
  }

  happens(facts: Facts, { rolls = {}, seed = 'seed', date = NOW, again = false }: Occasion = {}) {
    const { ruleset, options } = this;
    const cast = peopleOf(facts).map(({ character: id }) => ({
      id,
      slug: id,
      name: id,
      state: this.state(id),
    }));
    const dice = { seed, supplied: rolls, fresh: again ? [] : Object.keys(rolls) };
    const point = parseDate(date).start;
    const { verdict, states } = judge({ ruleset, options, facts, point, cast, dice, again });
    for (const [name, state] of Object.entries(states)) this.states.set(name, state);
    return verdict;
  }

  state(name: string) {
    const state = this.states.get(name);
    if (!state) throw new Error(`${name} is not at the table.`);
    return state;
  }

  sheet(name: string): Json {
    return this.state(name).sheet;
  }
}

/** A verdict's transfers, each as "kane → connor: 12 permanent". */
export function moved({ transfers }: Verdict) {
  return transfers.map(({ from, to, given, received }) => {
    const converted = given.pool === received.pool ? '' : ` as ${received.amount} ${received.pool}`;
    return `${from.character ?? from.account} → ${to.character ?? to.account}: ${given.amount} ${given.pool}${converted}`;
  });
}

/** What the rules refuse this with. It fails the test if they do not. */
export function refusalOf(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, message, details } = error;
    return {
      code,
      message,
      rule: details.rule,
      pointers: details.errors?.map(({ pointer }) => pointer),
    };
  }
  throw new Error('The rules allowed it.');
}
