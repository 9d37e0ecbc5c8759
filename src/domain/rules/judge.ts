import { isEqual } from 'es-toolkit/predicate';
import { BEGINNING, wholeYearsBetween, type Point } from '../dates/point.js';
import { cloneJson } from '../json/clone-json.js';
import type { JsonObject } from '../json/json-object.js';
import { inWords } from '../text/format.js';
import { hasSheet, type Actor } from './actor.js';
import type { CharacterState, Sheet } from './character-state.js';
import { answerQuestion } from './common/action.js';
import { passTimeBefore, passTimeInDeed } from './common/time.js';
import { keepSheetValid } from './common/valid-sheet.js';
import { BUILT_IN_KINDS, DeedKindRegistry } from './deed-kind-registry.js';
import type { FindActor } from './deed-rules.js';
import { DeedScene } from './deed-scene.js';
import { Dice, type DiceSource } from './dice/dice.js';
import type { ActionFacts, Facts } from './facts.js';
import { assertBalanced } from './ledger.js';
import type { Options } from './options.js';
import type { Ruleset, Scene } from './ruleset.js';
import { changesBetween } from './sheets/changes.js';
import type { Change, Verdict } from './verdict.js';

export interface CastMember {
  readonly id: string;
  readonly slug: string;
  readonly name: string;
  readonly state: CharacterState;
}

/** All that a verdict depends on. */
export interface JudgingInput {
  readonly ruleset: Ruleset;
  readonly options: Options;
  /** The built-in kinds of deed, if left out. */
  readonly kinds?: DeedKindRegistry;
  readonly facts: Facts;
  readonly point: Point;
  /** The deed's people as they were just before it. */
  readonly cast: readonly CastMember[];
  readonly dice: DiceSource;
  /** True if the deed is already stored, and is judged again because its past has changed. */
  readonly again: boolean;
  /** For a Prize: the last sheets of its Game's dead. */
  readonly deadSheets?: readonly Sheet[];
}

export interface Judgement {
  readonly verdict: Verdict;
  /** The deed's people just after it, by id. */
  readonly states: Readonly<Record<string, CharacterState>>;
}

/** `storm-save:kane` gives "storm save, Kane". A stored text must not hold a slug, which may be a secret. */
function describeRoll(name: string, cast: readonly CastMember[]): string {
  const describe = (part: string, index: number): string =>
    cast.find(({ slug }) => index > 0 && slug === part)?.name ?? inWords(part).toLowerCase();
  return name.split(':').map(describe).join(', ');
}

/** Gives a deed its verdict. The same input always gives the same judgement. */
export function judge(input: JudgingInput): Judgement {
  const { ruleset, cast, dice } = input;
  const { scene, actors } = playDeed(input);
  for (const name of dice.fresh) {
    if (!scene.rolls.has(name))
      scene.warnings.push(`The roll for ${describeRoll(name, cast)} was not needed.`);
  }

  const changesIn = (view: (sheet: Sheet) => Sheet): Change[] =>
    actors.flatMap(({ id, sheet }, index) => {
      const was = cast[index]?.state.sheet;
      return sheet ? changesBetween(id, was ? view(was) : {}, view(sheet)) : [];
    });
  let changes = changesIn((sheet) => sheet);
  const mended = actors.filter(
    (one, index) =>
      hasSheet(one) &&
      changes.some(({ character }) => character === one.id) &&
      keepSheetValid(scene, one, cast[index]?.state.sheet ?? null),
  );
  if (mended.length > 0) changes = changesIn((sheet) => sheet);
  assertBalanced(scene.ledger, cast, actors);
  const seen = ruleset.redact ? changesIn(ruleset.redact.bind(ruleset)) : changes;
  const openChanges = isEqual(seen, changes) ? undefined : seen;
  const { breaches, effects, steps, warnings, deaths } = scene;
  const rolls = Object.fromEntries(scene.rolls);
  const { transfers } = scene.ledger;
  const states = actors.map((one) => [one.id, toState(one)] as const);
  return cloneJson({
    verdict: { breaches, rolls, transfers, changes, openChanges, effects, steps, warnings, deaths },
    states: Object.fromEntries(states),
  });
}

/** One character's state after a deed. Quicker than `judge`, since it builds no verdict. */
export function stateAfter(input: JudgingInput, { id, state }: CastMember): CharacterState {
  const { scene, actor } = playDeed(input);
  const character = actor(id);
  if (hasSheet(character)) keepSheetValid(scene, character, state.sheet);
  return toState(character);
}

export interface Answer extends Pick<Verdict, 'rolls' | 'steps'> {
  readonly answer: JsonObject;
}

/** Answers a question, which has the facts of an action. Any changes to the cast are dropped. */
export function ask(input: JudgingInput & { readonly facts: ActionFacts }): Answer {
  const cast = input.cast.map((one) => ({ ...one, state: restedState(input, one, input.point) }));
  const { scene, actor } = setUpScene({ ...input, cast });
  const answer = answerQuestion(scene, input.facts, actor);
  return cloneJson({ answer, rolls: Object.fromEntries(scene.rolls), steps: scene.steps });
}

/** The character as a deed at `point` would find them: healed for the time that has passed (C12). */
export function restedState(
  { ruleset, options }: Pick<JudgingInput, 'ruleset' | 'options'>,
  member: CastMember,
  point: Point,
): CharacterState {
  const dice = { seed: '', supplied: {}, fresh: [] };
  const { scene, actor } = setUpScene({
    ruleset,
    options,
    point,
    cast: [member],
    dice,
    again: true,
  });
  passTimeBefore(scene, actor(member.id));
  return toState(actor(member.id));
}

/** The Game that this character plays in, or will. Null for a mortal. */
export function gameOf(ruleset: Ruleset, { sheet }: Pick<CharacterState, 'sheet'>): number | null {
  return sheet && (ruleset.games?.of(sheet) ?? 1);
}

/** The character's age in whole years, if both the point and the birth are known. */
export function ageAt({ born }: Pick<CharacterState, 'born'>, point: Point): number | null {
  return born === null || point === BEGINNING ? null : Math.max(0, wholeYearsBetween(born, point));
}

function toState({
  id: _id,
  slug: _slug,
  name: _name,
  age: _age,
  ...state
}: Actor): CharacterState {
  return state;
}

interface Stage {
  readonly scene: Scene;
  readonly actors: Actor[];
  readonly actor: FindActor;
}

function playDeed(input: JudgingInput): Stage {
  const { ruleset, kinds = BUILT_IN_KINDS, facts, deadSheets = [] } = input;
  const { scene, actors, actor } = setUpScene(input);
  const rules = kinds.rulesFor(facts);
  if (facts.kind !== 'birth')
    passTimeInDeed(scene, actors, facts, rules.secondsSpent?.(ruleset, facts));
  rules.judge(scene, facts, { actor, deadSheets });
  return { scene, actors, actor };
}

function setUpScene(input: Omit<JudgingInput, 'facts'>): Stage {
  const { ruleset, options, point, cast, again } = input;
  const slugs = cast.map(({ slug }) => slug);
  const dice = new Dice(input.dice, Object.keys(ruleset.rolls), slugs);
  const scene = new DeedScene(ruleset, options, dice, point, again);
  const actors = cast.map(({ state, ...names }) => ({
    age: ageAt(state, point),
    ...state,
    ...names,
    sheet: cloneJson(state.sheet),
  }));
  const actor = (id: string): Actor => {
    const found = actors.find((candidate) => candidate.id === id);
    if (!found) throw new Error(`Character ${id} is missing from the cast.`);
    return found;
  };
  return { scene, actors, actor };
}
