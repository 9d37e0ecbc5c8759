import { parseDate } from '../../../../src/domain/dates/parse-date.js';
import { shiftYears } from '../../../../src/domain/dates/point.js';
import type {
  CharacterKind,
  CharacterState,
} from '../../../../src/domain/rules/character-state.js';
import { stateBeforeBirth } from '../../../../src/domain/rules/common/life.js';
import {
  peopleOf,
  type ActionFacts,
  type BeheadingFacts,
  type Facts,
} from '../../../../src/domain/rules/facts.js';
import { ageAt, ask, judge } from '../../../../src/domain/rules/judge.js';
import { Refusal } from '../../../../src/domain/rules/refusal.js';
import type { Ruleset } from '../../../../src/domain/rules/ruleset.js';
import { createSheet, rollSheet } from '../../../../src/domain/rules/sheets/creation.js';
import type { Verdict } from '../../../../src/domain/rules/verdict.js';
import type { Json } from '../../../support/client.js';

interface Profile {
  kind?: CharacterKind;
  age?: number;
  sheetDate?: string;
  watcher?: boolean;
}

export interface JudgeOptions {
  rolls?: Record<string, number[]>;
  seed?: string;
  /** Defaults to the year 2000. */
  date?: string;
  /** Judges the deed as if it were already stored. */
  again?: boolean;
  /** For a Prize: the characters who have died in its Game. */
  dead?: string[];
}

type Beheading = Partial<Omit<BeheadingFacts, 'bystanders'>> & {
  victim: string;
  /** Each bystander's distance in metres, by name. */
  bystanders?: Record<string, number | null>;
};

const NOW = '2000';

/** Starts a given / when / then test of a ruleset, without a database. */
export function given(ruleset: Ruleset, options: object = {}) {
  return new RulesScenario(ruleset, ruleset.options.parse(options));
}

/** Holds characters and judges their deeds. A character's name is also the id and the slug. */
class RulesScenario {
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
      sheet:
        kind === 'mortal' ? null : createSheet(ruleset, stated, { age, options, game: 1, kind }),
      born: age === null ? null : shiftYears(parseDate(sheetDate ?? NOW).start, -age),
      sheetDate: sheetDate ? parseDate(sheetDate).start : null,
      agesFrom: parseDate(sheetDate ?? NOW).start,
      watcher,
    } as const;
    this.states.set(name, stateBeforeBirth(ruleset, facts, false));
    this.judgeDeed(facts);
    return this;
  }

  preImmortal(name: string, stated: object = {}, profile: Profile = {}) {
    return this.immortal(name, stated, { ...profile, kind: 'pre-immortal' });
  }

  mortal(name: string, profile: Profile = {}) {
    return this.immortal(name, {}, { ...profile, kind: 'mortal' });
  }

  behead({ bystanders = {}, rolls, seed, date, again, ...stated }: Beheading & JudgeOptions) {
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
    return this.judgeDeed(facts, { rolls, seed, date, again });
  }

  firstDeath(character: string, violent = true) {
    return this.judgeDeed({ kind: 'first-death', character, manner: null, violent });
  }

  adjust(
    character: string,
    { sheet = {}, add = {}, ...judgeOptions }: { sheet?: Json; add?: Json } & JudgeOptions,
  ) {
    return this.judgeDeed(
      { kind: 'adjustment', character, reason: 'a test', sheet, add },
      judgeOptions,
    );
  }

  act(character: string, type: string, input: Json = {}, judgeOptions: JudgeOptions = {}) {
    return this.judgeDeed(
      toActionFacts(character, type, input, this.ruleset.actions[type]?.others),
      judgeOptions,
    );
  }

  ask(character: string, type: string, input: Json = {}, judgeOptions: JudgeOptions = {}): Json {
    const facts = toActionFacts(character, type, input, this.ruleset.questions[type]?.others);
    return ask({ ...this.toJudgeInput(facts, judgeOptions), facts });
  }

  claimPrize(character: string, judgeOptions: JudgeOptions = {}) {
    return this.judgeDeed({ kind: 'prize', character }, judgeOptions);
  }

  /** Runs the budget check on a starting sheet. */
  findings(stated: object, age: number | null = null) {
    const creation = { age, options: this.options, game: 1 };
    return this.ruleset.budget?.(createSheet(this.ruleset, stated, creation), creation) ?? [];
  }

  random(seed: string, age: number | null = null, rolls: Record<string, number[]> = {}): Json {
    return rollSheet(this.ruleset, this.options, age, {
      seed,
      supplied: rolls,
      fresh: Object.keys(rolls),
    });
  }

  derived(name: string): Json {
    const state = this.state(name);
    return this.ruleset.derive?.(this.sheet(name), {
      age: ageAt(state, parseDate(NOW).start),
      options: this.options,
    });
  }

  judgeDeed(facts: Facts, judgeOptions: JudgeOptions = {}) {
    const { verdict, states } = judge(this.toJudgeInput(facts, judgeOptions));
    for (const [name, state] of Object.entries(states)) this.states.set(name, state);
    return verdict;
  }

  private toJudgeInput(
    facts: Facts,
    { rolls = {}, seed = 'seed', date = NOW, again = false, dead: dead = [] }: JudgeOptions,
  ) {
    const { ruleset, options } = this;
    const cast = peopleOf(facts).map(({ character: id }) => ({
      id,
      slug: id,
      name: id,
      state: this.state(id),
    }));
    const dice = { seed, supplied: rolls, fresh: again ? [] : Object.keys(rolls) };
    return {
      ruleset,
      options,
      facts,
      point: parseDate(date).start,
      cast,
      dice,
      again,
      deadSheets: dead.map((name) => this.sheet(name)),
    };
  }

  state(name: string) {
    const state = this.states.get(name);
    if (!state) throw new Error(`${name} is not in the scenario.`);
    return state;
  }

  sheet(name: string): Json {
    return this.state(name).sheet;
  }
}

function toActionFacts(
  character: string,
  type: string,
  input: Json,
  fields: object = {},
): ActionFacts {
  const others = Object.fromEntries(
    Object.keys(fields).flatMap((field) => (input[field] ? [[field, input[field]]] : [])),
  );
  return { kind: 'action', character, type, input, others };
}

/** Formats each of a verdict's transfers as "kane → connor: 12 permanent". */
export function moved({ transfers }: Verdict) {
  return transfers.map(({ from, to, given, received }) => {
    const converted = given.pool === received.pool ? '' : ` as ${received.amount} ${received.pool}`;
    return `${from.character ?? from.account} → ${to.character ?? to.account}: ${given.amount} ${given.pool}${converted}`;
  });
}

/** Returns the Refusal that `attempt` throws. Fails the test if there is none. */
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
