export { characterField, definersFor } from './action.js';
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
} from './duelling/play-out.js';
export type { Chance, Odds } from './duelling/odds.js';
export type { Referee } from './duelling/referee.js';
export type * from './duelling/swordplay.js';
export { act } from './duelling/table-moves.js';
export { forPlayers } from './for-players.js';
export type { Answer } from './judge.js';
export type { Kill } from './kill.js';
export type { Circumstances, Participant } from './library/cast.js';
export * from './library/deeds.js';
export * from './library/odds.js';
export * from './library/sheets.js';
export { Refusal, type Flaw, type RefusalCode } from './refusal.js';
export type {
  Action,
  BeheadingRules,
  Question,
  Ruleset,
  Scene,
  TableMove,
  TableRules,
} from './ruleset.js';
export * from './rulesets/index.js';
export type { Finding } from './sheets/sheet-rules.js';
export type { Stated } from './sheets/partial-sheet.js';
export type * from './verdict.js';
