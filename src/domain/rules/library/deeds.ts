import type { JsonObject } from '../../json/json-object.js';
import type { CharacterState, Sheet } from '../character-state.js';
import { findByType } from '../common/action.js';
import type { ActionFacts, Facts } from '../facts.js';
import { ask, judge, type Answer } from '../judge.js';
import type { Options } from '../options.js';
import type { Action, Question, Ruleset } from '../ruleset.js';
import type { Verdict } from '../verdict.js';
import { Cast, type Circumstances, type Participant } from './cast.js';

export interface BeheadingRequest<
  S extends Sheet = Sheet,
  O extends Options = Options,
> extends Circumstances<O> {
  readonly victim: Participant<S>;
  /** If left out, nobody struck. */
  readonly victor?: Participant<S> | null;
  readonly partners?: readonly Participant<S>[];
  readonly bystanders?: readonly (Participant<S> & { readonly distanceMeters?: number | null })[];
  readonly holyGround?: boolean;
  readonly backstory?: boolean;
  readonly ranged?: boolean;
  readonly choices?: JsonObject;
}

export interface DeathRequest<
  S extends Sheet = Sheet,
  O extends Options = Options,
> extends Circumstances<O> {
  readonly character: Participant<S>;
}

export interface ActionRequest<
  S extends Sheet = Sheet,
  O extends Options = Options,
> extends Circumstances<O> {
  readonly character: Participant<S>;
  readonly type: string;
  readonly input?: JsonObject;
  /** The other characters, by the field of the input that would name them. */
  readonly others?: Readonly<Record<string, Participant<S>>>;
}

export interface Outcome<S extends Sheet = Sheet> {
  /** The verdict names characters by slug. */
  readonly verdict: Verdict;
  /** Everyone in the deed, just after it. */
  readonly characters: readonly (Pick<CharacterState, 'kind' | 'status'> & {
    readonly slug: string;
    readonly name: string;
    readonly sheet: S | null;
  })[];
}

/** Judges a beheading between these sheets. `receiver` is the slug of whoever carries the victim. */
export function judgeBeheading<S extends Sheet, O extends Options>(
  ruleset: Ruleset<S, O>,
  request: NoInfer<BeheadingRequest<S, O>>,
): Outcome<S> & { readonly receiver: string | null } {
  const { victor, partners = [], bystanders = [] } = request;
  const { holyGround = false, backstory = false, ranged = false, choices = {} } = request;
  const cast = new Cast(ruleset, request);
  const victim = cast.add(request.victim, 'victim', 'victim').id;
  const outcome = judgeWithCast<S>(cast, {
    kind: 'beheading',
    victim,
    victor: victor ? cast.add(victor, 'victor', 'victor').id : null,
    victorUnknown: false,
    partners: partners.map((partner, index) => cast.add(partner, 'partner', 'partners', index).id),
    bystanders: bystanders.map((bystander, index) => ({
      character: cast.add(bystander, 'bystander', 'bystanders', index).id,
      distanceMeters: bystander.distanceMeters ?? null,
    })),
    holyGround,
    backstory,
    ranged,
    choices,
  });
  const death = outcome.verdict.deaths.find(({ character }) => character === victim);
  return { receiver: death?.heir?.character ?? null, ...outcome };
}

/** Judges a final death without a beheading. */
export function judgeDeath<S extends Sheet, O extends Options>(
  ruleset: Ruleset<S, O>,
  request: NoInfer<DeathRequest<S, O>>,
): Outcome<S> {
  const cast = new Cast(ruleset, request);
  const character = cast.add(request.character, 'character', 'character').id;
  return judgeWithCast(cast, { kind: 'death', character, cause: null, killer: null });
}

export function judgeAction<S extends Sheet, O extends Options>(
  ruleset: Ruleset<S, O>,
  request: NoInfer<ActionRequest<S, O>>,
): Outcome<S> {
  const cast = new Cast(ruleset, request);
  return judgeWithCast(cast, toActionFacts(cast, ruleset.actions, request));
}

export function askQuestion<S extends Sheet, O extends Options>(
  ruleset: Ruleset<S, O>,
  request: NoInfer<ActionRequest<S, O>>,
): Answer {
  const cast = new Cast(ruleset, request);
  return ask(cast.toJudgingInput(toActionFacts(cast, ruleset.questions, request)));
}

function toActionFacts(
  cast: Cast,
  offers: Readonly<Record<string, Action | Question>>,
  { type, input, ...people }: ActionRequest,
): ActionFacts {
  const fields = Object.keys(findByType(offers, type).others ?? {});
  const character = cast.add(people.character, 'character', 'character').id;
  const others: Record<string, string> = {};
  for (const field of fields) {
    const other = people.others?.[field];
    if (other) others[field] = cast.add(other, field, 'others', field).id;
  }
  return { kind: 'action', character, type, input: { ...input, ...others }, others };
}

function judgeWithCast<S extends Sheet>(cast: Cast, facts: Facts): Outcome<S> {
  const { verdict, states } = judge(cast.toJudgingInput(facts));
  const characters = cast.members.map(({ slug, name, state }) => {
    const { kind, status, sheet } = states[slug] ?? state;
    return { slug, name, kind, status, sheet: sheet as S | null };
  });
  return { verdict, characters };
}
