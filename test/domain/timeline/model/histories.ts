import fc from 'fast-check';
import { mergePatch } from '../../../../src/domain/json/merge-patch.js';
import type { BeheadingFacts } from '../../../../src/domain/rules/facts.js';
import type { Profile, ModelCampaign, ModelWrite } from './campaign.js';
import { statesAfter } from './judgement.js';
import type { RulesetFixture } from './rulesets/ruleset-fixture.js';

// The dates are few and close, so that spans overlap and ties are common. Null means undated.
const BIRTHS = [null, null, null, '1900', 'c. 1950', '1950', 'before 1970', 'c. 1980', '1980s'];
const FIRST_DEATHS = [
  ...['unknown', '1950', 'c. 1975', '1980', '1980s', 'c. 1985', '20th century'],
  ...['1985-06', '1990-06', null],
];
const DATES = [
  ...[
    'unknown',
    'unknown',
    '20th century',
    '1980s',
    '1980s',
    'before 1986',
    '1980',
    '1985',
    '1985',
  ],
  ...[
    '1985-06',
    '1985-06-01',
    'c. 1980',
    'c. 1985',
    'c. 1988',
    'c. 1988',
    'c. 1990',
    'c. 1995',
    '1990',
    '1990-06',
    null,
    null,
  ],
];
const LAST_DATES = ['1985', '1990', '1990s', '1995', 'c. 1995', 'unknown', null];
export const AS_OF = ['1950', '1979', '1980', '1985-05', '1985', '1990-03'];

const weighted = <T>(weights: [T, number][]) =>
  fc.constantFrom(...weights.flatMap(([value, weight]) => Array<T>(weight).fill(value)));
const oneIn = (times: number) => fc.nat(times - 1).map((n) => n === times - 1);

const profiles = ({ sheets }: RulesetFixture): fc.Arbitrary<Profile> =>
  fc.record({
    kind: weighted([
      ['immortal', 6],
      ['pre-immortal', 1],
      ['mortal', 1],
    ] as [Profile['kind'], number][]),
    born: fc.constantFrom(...BIRTHS),
    sheetDate: weighted([
      [null, 7],
      ['1984', 1],
    ]),
    sheet: sheets,
  });

const ACTION_WEIGHTS = {
  behead: 9,
  wake: 2,
  die: 1,
  adjust: 2,
  act: 5,
  end: 3,
  join: 1,
  correct: 2,
  redate: 3,
  retell: 2,
  retract: 2,
};

/** A step holds random indexes, resolved against the current campaign, so any list is valid. */
const steps = (fixture: RulesetFixture) =>
  fc.record({
    action: weighted(Object.entries(ACTION_WEIGHTS) as [keyof typeof ACTION_WEIGHTS, number][]),
    target: fc.nat(999),
    people: fc.array(fc.nat(999), { minLength: 5, maxLength: 5 }),
    date: fc.nat(999),
    after: fc.option(fc.nat(999), { freq: 2 }),
    follows: oneIn(2),
    anyVictim: oneIn(8),
    victor: weighted([
      ['named', 8],
      ['nobody', 1],
      ['unknown', 1],
    ]),
    partners: weighted([
      [0, 4],
      [1, 1],
    ]),
    distances: fc.array(fc.constantFrom(null, 10, 40, 500), { maxLength: 2 }),
    holyGround: oneIn(6),
    adjustment: fixture.adjustments,
    gameAction: fixture.actions ?? fc.constant(null),
    profile: profiles(fixture),
  });

type Step = ReturnType<typeof steps> extends fc.Arbitrary<infer Value> ? Value : never;

/** Generates histories: a few characters, then random steps in no order of date. */
export const histories = (fixture: RulesetFixture) =>
  fc
    .tuple(
      fc.array(steps(fixture), { minLength: 3, maxLength: 7, size: 'max' }),
      fc.array(steps(fixture), { maxLength: 45, size: 'max' }),
    )
    .map(([cast, rest]): Step[] => [
      ...cast.map((step) => ({ ...step, action: 'join' as const })),
      ...rest,
    ]);

export type History = Step[];

const pick = <T>(from: readonly T[], choice: number) => from[choice % from.length]!;

/** Turns a step into a write. `number` makes the id of a new character or deed. */
export function toWrite(step: Step, campaign: ModelCampaign, number: number): ModelWrite {
  const { action, target, profile } = step;
  const everyone = Object.keys(campaign.profiles);
  const deeds = campaign.deeds.filter(({ facts }) => facts.kind !== 'birth');
  const character = pick(everyone, target);
  const earlier = (id: string) => {
    const others = deeds.filter((deed) => deed.id !== id);
    return step.follows && step.after !== null && others.length > 0
      ? pick(others, step.after).id
      : null;
  };
  const record = (
    facts: (ModelWrite & { type: 'deed' })['facts'],
    dates: (string | null)[],
    id = `deed-${number}`,
  ): ModelWrite => ({
    type: 'deed',
    id,
    facts,
    date: pick(dates, step.date),
    after: earlier(id),
  });

  if (action === 'join') return { type: 'character', id: `one-${number}`, profile };
  if (action === 'correct') {
    const { kind, born } = profile;
    const sheet = mergePatch(campaign.profiles[character]!.sheet, profile.sheet);
    const correction = pick([{ born }, { born }, { sheet }, { sheet }, { kind }], step.date);
    return {
      type: 'character',
      id: character,
      profile: { ...campaign.profiles[character]!, ...correction },
    };
  }
  if (action === 'wake') {
    return record({ kind: 'first-death', character, manner: null, violent: true }, FIRST_DEATHS);
  }
  if (action === 'die') {
    const killer = everyone.find((who) => who !== character) ?? null;
    return record({ kind: 'death', character, cause: null, killer }, DATES);
  }
  if (action === 'end') {
    if (campaign.ofKind('gathering').length === 0) return record({ kind: 'gathering' }, DATES);
    const last = findLiving(campaign, 'immortal');
    const claimant = last.length > 0 ? pick(last, target) : character;
    return record(
      { kind: 'prize', character: claimant },
      LAST_DATES,
      campaign.ofKind('prize')[0]?.id,
    );
  }
  if (action === 'behead') {
    const victims = step.anyVictim ? [] : findLiving(campaign);
    return record(
      toBeheadingFacts(step, victims.length > 0 ? pick(victims, target) : character, everyone),
      DATES,
    );
  }
  if (action === 'act' && step.gameAction) {
    return record({ kind: 'action', character, ...step.gameAction, others: {} }, DATES);
  }
  if (action === 'adjust' || action === 'act' || deeds.length === 0) {
    return record({ kind: 'adjustment', character, reason: 'Practice', ...step.adjustment }, DATES);
  }

  const { id, facts, after } = pick(deeds, target);
  if (action === 'retract' || facts.kind === 'birth') return { type: 'retraction', id };
  if (action === 'redate') return { type: 'deed', id, facts, date: pick(DATES, step.date), after };
  if (facts.kind !== 'beheading') return { type: 'deed', id, facts, after: earlier(id) };
  const victim = step.anyVictim ? character : facts.victim;
  return { type: 'deed', id, facts: toBeheadingFacts(step, victim, everyone), after: earlier(id) };
}

function findLiving(campaign: ModelCampaign, ofKind?: string) {
  return Object.entries(statesAfter(campaign.deeds))
    .filter(([, { status, kind }]) => status === 'alive' && kind === (ofKind ?? kind))
    .map(([who]) => who);
}

function toBeheadingFacts(step: Step, victim: string, everyone: string[]): BeheadingFacts {
  const free = everyone.filter((who) => who !== victim);
  const [victor, ...others] = step.people.flatMap((choice) => free.splice(choice % free.length, 1));
  const partners = others.splice(0, step.victor === 'named' ? step.partners : 0);
  return {
    kind: 'beheading',
    victim,
    victor: step.victor === 'named' ? victor! : null,
    victorUnknown: step.victor === 'unknown',
    partners,
    bystanders: others
      .slice(0, step.distances.length)
      .map((character, index) => ({ character, distanceMeters: step.distances[index] ?? null })),
    holyGround: step.holyGround,
    backstory: null,
    ranged: false,
    choices: {},
  };
}
