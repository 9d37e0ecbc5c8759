export { characterField, definersFor, type Action, type Question } from './action.js';
export type { Actor, Immortal } from './actor.js';
export type { CharacterKind, Sheet } from './character-state.js';
export {
  assertPlayable,
  isPlayable,
  MAX_MOVES,
  MAX_ROUNDS,
  playOut,
  swordplayOf,
  type Playable,
} from './duelling/fight.js';
export type { Chance, Odds } from './duelling/odds.js';
export type { Referee } from './duelling/referee.js';
export type * from './duelling/swordplay.js';
export { act, type TableMove, type TableRules } from './duelling/table-rules.js';
export { forPlayers } from './for-players.js';
export type { Answer } from './judge.js';
export type { Circumstances, Participant } from './library/cast.js';
export * from './library/deeds.js';
export * from './library/odds.js';
export * from './library/sheets.js';
export { Refusal, type Flaw, type RefusalCode } from './refusal.js';
export type { BeheadingRules, Finding, Kill, Ruleset } from './ruleset.js';
export * from './rulesets/index.js';
export type { Scene } from './deed-scene.js';
export type { Stated } from './sheets/stated.js';
export type * from './verdict.js';
