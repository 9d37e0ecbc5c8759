export { z } from 'zod';
export { SECONDS_A_DAY, type Elapsed } from '../dates/elapsed.js';
export type { Point } from '../dates/point.js';
export type { JsonObject } from '../json/json-object.js';
export { characterField, definersFor, slugField } from './action.js';
export * from './actor.js';
export type { CharacterKind, Fate, Sheet } from './character-state.js';
export { passYears, periodsIn, yearsField, type Aged } from './common/ageing.js';
export { nearestWithin } from './common/beheading-roles.js';
export { groundTakesAll } from './common/beheading.js';
export { awaken } from './common/life.js';
export type { Dice, Score, SuppliedRolls, Throw } from './dice/dice.js';
export { pickOne, shuffle, type Draw } from './dice/random-picks.js';
export {
  isBeheaded,
  landKillingBlow,
  landWound,
  type Blow,
  type KillingBlow,
} from './duelling/endings.js';
export {
  assertPlayable,
  isPlayable,
  MAX_MOVES,
  MAX_ROUNDS,
  playOut,
  swordplayOf,
  type Playable,
} from './duelling/play-out.js';
export type { Contender, GameOdds } from './duelling/game-odds.js';
export type { Chance, Odds, SideOdds } from './duelling/odds.js';
export type { Referee } from './duelling/referee.js';
export type * from './duelling/swordplay.js';
export { act } from './duelling/table-moves.js';
export type { Bystander, FirstDeathFacts } from './facts.js';
export { forPlayers } from './for-players.js';
export type { Answer } from './judge.js';
export type * from './kill.js';
export type { Cost, Ledger, Movement, Pool } from './ledger.js';
export type { Circumstances, Participant } from './library/cast.js';
export * from './library/deeds.js';
export * from './library/odds.js';
export * from './library/sheets.js';
export type { Options } from './options.js';
export { Refusal, type Flaw, type RefusalCode, type Requirement } from './refusal.js';
export type { RuleText, RuleTexts } from './rule-texts.js';
export type * from './ruleset.js';
export * from './rulesets/index.js';
export { hints, type Hint, type PoolHint } from './sheets/hints.js';
export { demandNoNearMiss, insistField, type TypedName } from './sheets/near-miss.js';
export type { Stated } from './sheets/partial-sheet.js';
export { quickeningPools } from './sheets/pools.js';
export type * from './sheets/sheet-rules.js';
export { dotsIn, traitsSchema, withDots, type Traits } from './sheets/traits.js';
export type * from './verdict.js';
