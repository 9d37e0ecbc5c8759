import { isDeepStrictEqual } from 'node:util';
import { BEGINNING, wholeYearsBetween, type Point } from '../dates/point.js';
import type { Actor } from './actor.js';
import type { CharacterState, Sheet } from './character-state.js';
import { answerQuestion } from './common/action.js';
import { BUILT_IN_KINDS, DeedKindRegistry } from './deed-kind-registry.js';
import { DeedScene } from './deed-scene.js';
import { Dice, type DiceSource } from './dice/dice.js';
import type { ActionFacts, Facts } from './facts.js';
import { assertBalanced } from './assert-balanced.js';
import type { Options } from './options.js';
import type { Ruleset, Scene } from './ruleset.js';
import { changesBetween } from './sheets/changes.js';
import { copyOf } from './sheets/copy.js';
import type { JsonObject } from './sheets/merge-patch.js';
import type { Change, Verdict } from './verdict.js';

export interface CastMember {
  readonly id: string;
  readonly slug: string;
  readonly name: string;
  readonly state: CharacterState;
}

/** All that a verdict depends on. */
export interface Case {
  readonly ruleset: Ruleset;
  readonly options: Options;
  /** The built-in kinds of deed, if left out. */
  readonly kinds?: DeedKindRegistry;
  readonly facts: Facts;
  readonly point: Point;
  /** The deed's people as they were just before it. */
  readonly cast: readonly CastMember[];
  readonly dice: DiceSource;
  /** True if the deed already stands and only its past has changed. */
  readonly again: boolean;
  /** For a Prize: the last sheets of its Game's dead. */
  readonly deadSheets?: readonly Sheet[];
}

export interface Judgement {
  readonly verdict: Verdict;
  /** The deed's people just after it, by id. */
  readonly states: Readonly<Record<string, CharacterState>>;
}

/** Deed + sheets + dice → verdict. Pure: the same case always gives the same judgement. */
export function judge(theCase: Case): Judgement {
  const { ruleset, kinds = BUILT_IN_KINDS, facts, cast, dice, deadSheets = [] } = theCase;
  const { scene, actors, actor } = open(theCase);
  kinds.rulesFor(facts).judge(scene, facts, { actor, deadSheets });
  assertBalanced(scene.ledger, cast, actors);
  for (const name of dice.fresh) {
    if (!scene.rolls.has(name)) scene.warnings.push(`The roll ${name} was not needed.`);
  }

  const changesIn = (view: (sheet: Sheet) => Sheet): Change[] =>
    actors.flatMap(({ id, sheet }, index) => {
      const was = cast[index]?.state.sheet;
      return sheet ? changesBetween(id, was ? view(was) : {}, view(sheet)) : [];
    });
  const changes = changesIn((sheet) => sheet);
  const seen = ruleset.redact ? changesIn(ruleset.redact.bind(ruleset)) : changes;
  const openChanges = isDeepStrictEqual(seen, changes) ? undefined : seen;
  const { breaches, effects, steps, warnings, deaths } = scene;
  const rolls = Object.fromEntries(scene.rolls);
  const { transfers } = scene.ledger;
  return copyOf({
    verdict: { breaches, rolls, transfers, changes, openChanges, effects, steps, warnings, deaths },
    states: Object.fromEntries(actors.map((one) => [one.id, stateOf(one)])),
  });
}

export interface Answer extends Pick<Verdict, 'rolls' | 'steps'> {
  readonly answer: JsonObject;
}

/** Answers a question, which is put like an action. Whatever the rules do to the cast is dropped. */
export function ask(theCase: Case & { readonly facts: ActionFacts }): Answer {
  const { scene, actor } = open(theCase);
  const answer = answerQuestion(scene, theCase.facts, actor);
  return copyOf({ answer, rolls: Object.fromEntries(scene.rolls), steps: scene.steps });
}

/** The Game that this character plays in, or will. Null for a mortal. */
export function gameOf(ruleset: Ruleset, { sheet }: Pick<CharacterState, 'sheet'>): number | null {
  return sheet && (ruleset.games?.of(sheet) ?? 1);
}

/** Whole years at this point, if both it and the birth are known. */
export function ageAt({ born }: Pick<CharacterState, 'born'>, point: Point): number | null {
  return born === null || point === BEGINNING ? null : Math.max(0, wholeYearsBetween(born, point));
}

function open({ ruleset, options, point, cast, dice, again }: Case): {
  scene: Scene;
  actors: Actor[];
  actor: (id: string) => Actor;
} {
  const slugs = cast.map(({ slug }) => slug);
  const scene = new DeedScene(
    ruleset,
    options,
    new Dice(dice, Object.keys(ruleset.rolls), slugs),
    point,
    again,
  );
  const actors = cast.map(({ state, ...names }) => ({
    age: ageAt(state, point),
    ...state,
    ...names,
    sheet: copyOf(state.sheet),
  }));
  const actor = (id: string): Actor => {
    const found = actors.find((candidate) => candidate.id === id);
    if (!found) throw new Error(`Character ${id} is missing from the cast.`);
    return found;
  };
  return { scene, actors, actor };
}

function stateOf({
  id: _id,
  slug: _slug,
  name: _name,
  age: _age,
  ...state
}: Actor): CharacterState {
  return state;
}
