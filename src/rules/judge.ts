import { BEGINNING, wholeYearsBetween, type Point } from '../dates/point.js';
import { hasSheet, type Actor } from './actor.js';
import type { CharacterState } from './character-state.js';
import { judgeAdjustment } from './common/adjustment.js';
import { judgeBeheading } from './common/beheading.js';
import { judgeGathering, judgePrize } from './common/game.js';
import { judgeBirth, judgeFirstDeath } from './common/life.js';
import { Dice, type DiceSource } from './dice/dice.js';
import type { Facts } from './facts.js';
import { assertBalanced } from './invariants.js';
import type { Options, Ruleset } from './ruleset.js';
import { Scene } from './scene.js';
import { changesBetween } from './sheets/changes.js';
import { copyOf } from './sheets/copy.js';
import type { Breach, Verdict } from './verdict.js';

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
  readonly facts: Facts;
  readonly point: Point;
  /** The deed's people as they were just before it. */
  readonly cast: readonly CastMember[];
  readonly dice: DiceSource;
  /** True if the deed already stands and only its past has changed. */
  readonly again: boolean;
}

export interface Judgement {
  readonly verdict: Verdict;
  /** The deed's people just after it, by id. */
  readonly states: Readonly<Record<string, CharacterState>>;
}

/** Deed + sheets + dice → verdict. Pure: the same case always gives the same judgement. */
export function judge({ ruleset, options, facts, point, cast, dice, again }: Case): Judgement {
  const scene = new Scene(ruleset, options, new Dice(dice, ruleset.rollNames), again);
  const actors = cast.map((member) => actorOf(member, point));
  const breaches = play(scene, facts, point, (id) => {
    const actor = actors.find((candidate) => candidate.id === id);
    if (!actor) throw new Error(`Character ${id} is missing from the cast.`);
    return actor;
  });
  assertBalanced(scene.ledger, cast, actors);

  const { ledger, effects, steps, warnings, deaths } = scene;
  const changes = actors
    .flatMap((actor, index) => (hasSheet(actor) ? [{ actor, was: cast[index]?.state.sheet }] : []))
    .flatMap(({ actor, was }) => changesBetween(actor.id, was, actor.sheet));
  const rolls = Object.fromEntries(scene.rolls);
  const transfers = ledger.transfers;
  return copyOf({
    verdict: { breaches, rolls, transfers, changes, effects, steps, warnings, deaths },
    states: Object.fromEntries(actors.map((actor) => [actor.id, stateOf(actor)])),
  });
}

/** The Game that this character plays in, or null for one who is not immortal. */
export function gameOf(ruleset: Ruleset, { kind, sheet }: CharacterState): string | null {
  if (kind !== 'immortal' || !sheet) return null;
  return ruleset.gameOf?.(sheet) ?? '1';
}

function play(scene: Scene, facts: Facts, point: Point, actor: (id: string) => Actor): Breach[] {
  switch (facts.kind) {
    case 'beheading':
      return judgeBeheading(scene, facts, point, actor);
    case 'birth':
      judgeBirth(scene, actor(facts.character));
      break;
    case 'first-death':
      judgeFirstDeath(scene, actor(facts.character), facts);
      break;
    case 'adjustment':
      judgeAdjustment(scene, actor(facts.character), facts);
      break;
    case 'gathering':
      judgeGathering(scene);
      break;
    case 'prize':
      judgePrize(scene, actor(facts.character));
  }
  return [];
}

function actorOf({ id, slug, name, state }: CastMember, point: Point): Actor {
  const dated = state.born !== null && point !== BEGINNING;
  const age = dated ? Math.max(0, wholeYearsBetween(state.born, point)) : null;
  return { ...state, sheet: copyOf(state.sheet), id, slug, name, age };
}

function stateOf({ kind, status, sheet, latent, born, sheetDate, watcher }: Actor): CharacterState {
  return { kind, status, sheet, latent, born, sheetDate, watcher };
}
