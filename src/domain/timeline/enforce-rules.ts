import { isDeepStrictEqual } from 'node:util';
import { difference, differenceBy } from 'es-toolkit';
import { otherCharactersIn } from '../rules/facts.js';
import { gameOf } from '../rules/judge.js';
import { Refusal } from '../rules/refusal.js';
import type { Ruleset } from '../rules/ruleset.js';
import { ThreeRules, type Survivors } from '../rules/three-rules.js';
import type { PlacedDeed } from './deed.js';
import { mention } from './mention.js';
import { TimelineConflict, type EditResult, type TimelineEdit } from './timeline-edit.js';

const MAX_NAMED = 10;

/** What the checks read of a campaign. A request reads the database, and an import reads memory. */
export interface GameState {
  findByKind(kind: 'gathering' | 'prize'): Promise<PlacedDeed[]>;
  /** The other immortals of the Prize's Game who are alive when it is claimed, in order of birth. */
  findSurvivors(prize: PlacedDeed): Promise<string[]>;
  /** The dead keep their places in a Game, and are counted. */
  countMembers(game: number): Promise<number>;
  /** Applies the edit, so that the other methods show the timeline as the edit leaves it. */
  applyEdit(): Promise<void>;
}

export interface EnforcementSettings {
  readonly ruleset: Ruleset;
  /** Whether breaches and disputes refuse the edit (C4). */
  readonly strict: boolean;
  /** Whether the write as a whole has `override`, in any campaign. */
  readonly override?: boolean;
}

/**
 * Applies a judged edit, and throws if it breaks the three Rules or overfills a Game. The caller
 * must then undo the edit.
 */
export async function enforceRules(
  { ruleset, strict, override = false }: EnforcementSettings,
  edit: TimelineEdit,
  result: EditResult,
  state: GameState,
): Promise<void> {
  if (edit.written.some(({ deed, original }) => deed.facts.kind === 'gathering' && !original)) {
    const stored = await state.findByKind('gathering');
    const declared = differenceBy(stored, edit.retracted, ({ id }) => id);
    const message = 'The Gathering has been declared already. Amend it instead.';
    if (declared.length > 0) throw new TimelineConflict(message, declared);
  }
  if (!override) assertNoNewImmortalDeath(result);
  const disputes = new Map<string, string[]>();
  if (strict) {
    if (!edit.restores) assertNoNewBreach(edit, result);
    for (const prize of await state.findByKind('prize')) {
      disputes.set(prize.id, await state.findSurvivors(prize));
    }
  }

  await state.applyEdit();

  const claims = newClaimsIn(edit, result);
  const prizes = claims.length + disputes.size > 0 ? await state.findByKind('prize') : [];
  for (const prize of prizes) {
    const survivors = await state.findSurvivors(prize);
    if (claims.includes(prize.id)) {
      ThreeRules.assertClaimHolds({
        gathered: (await state.findByKind('gathering')).length > 0,
        won: prizes.some(({ id, games }) => id !== prize.id && games[0] === prize.games[0]),
        survivors: toSurvivors(survivors),
      });
    } else if (strict) {
      ThreeRules.assertNoDispute(toSurvivors(difference(survivors, disputes.get(prize.id) ?? [])));
    }
  }
  await assertGamesHaveRoom(ruleset, edit, result, state);
}

function assertNoNewBreach({ written }: TimelineEdit, { outcomes, stored }: EditResult): void {
  for (const { deed } of written) {
    const known = stored.get(deed.id)?.verdict.breaches ?? [];
    const breaches = outcomes.get(deed.id)?.verdict.breaches ?? [];
    ThreeRules.assertNoBreach(differenceBy(breaches, known, ({ rule }) => rule));
  }
}

/** C6. A stored death also becomes an immortal's if its character's past changes. */
function assertNoNewImmortalDeath({ graph, outcomes, stored }: EditResult): void {
  for (const [id, { states }] of outcomes) {
    const { facts, override } = graph.get(id);
    if (facts.kind !== 'death' || override) continue;
    const { character } = facts;
    const wasImmortal = stored.get(id)?.states[character]?.kind === 'immortal';
    if (wasImmortal || states[character]?.kind !== 'immortal') continue;
    const detail =
      `${mention(character)} would die as an immortal, and an immortal revives unless beheaded. ` +
      'Record a First Death or a beheading instead, or make their kind mortal. ' +
      'For the rare final end without a sword, send override: true.';
    throw new Refusal('impossible-deed', detail, { rule: 'C6' });
  }
}

/** The ids of the Prizes that the edit records, moves or gives to another claimant. */
function newClaimsIn({ written }: TimelineEdit, { graph }: EditResult): string[] {
  return written.flatMap(({ deed: { id, facts }, original }) => {
    if (facts.kind !== 'prize') return [];
    const unmoved = original?.position === graph.get(id).position;
    return unmoved && isDeepStrictEqual(original.facts, facts) ? [] : id;
  });
}

async function assertGamesHaveRoom(
  ruleset: Ruleset,
  { written }: TimelineEdit,
  { outcomes }: EditResult,
  state: GameState,
): Promise<void> {
  const { games } = ruleset;
  if (!games) return;
  // The Games that someone may have joined, each with the request's field that chose it.
  const joined = new Map<number, string>();
  for (const { deed } of written) {
    const isBirth = deed.facts.kind === 'birth';
    for (const character of isBirth ? [deed.id] : otherCharactersIn(deed.facts)) {
      const game = gameOf(ruleset, outcomes.get(deed.id)?.states[character] ?? { sheet: null });
      if (game !== null) joined.set(game, isBirth ? '/sheet/game' : '/game');
    }
  }
  for (const [game, pointer] of joined) {
    if ((await state.countMembers(game)) <= games.capacity) continue;
    const detail = `Game ${game} already has its ${games.capacity} immortals.`;
    throw Refusal.ofFields('invalid-sheet', [{ pointer, detail }], games.rule);
  }
}

function toSurvivors(characters: readonly string[]): Survivors {
  return { total: characters.length, names: characters.slice(0, MAX_NAMED).map(mention) };
}
