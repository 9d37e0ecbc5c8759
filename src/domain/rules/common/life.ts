import { hasSheet, type Actor, type WithSheet } from '../actor.js';
import type { CharacterState, Sheet } from '../character-state.js';
import type { BirthFacts, FirstDeathFacts } from '../facts.js';
import type { Options } from '../options.js';
import { Refusal } from '../refusal.js';
import type { Ruleset, Scene } from '../ruleset.js';
import { cloneJson } from '../../json/clone-json.js';

/**
 * The pools start empty, so that the ledger can show them being filled. A character who has a First
 * Death on record is pre-immortal until then (C6).
 */
export function stateBeforeBirth(
  ruleset: Ruleset,
  birth: BirthFacts,
  hasFirstDeath: boolean,
): CharacterState {
  const { characterKind, born, sheetDate, agesFrom, watcher } = birth;
  const kind = characterKind === 'immortal' && hasFirstDeath ? 'pre-immortal' : characterKind;
  const state = {
    kind,
    status: 'alive',
    sheet: null,
    latent: null,
    born,
    sheetDate,
    agesFrom,
    yearsAged: 0,
    watcher,
  } as const;
  if (!birth.sheet) return state;

  return { ...state, ...withLatentPools(ruleset, birth.sheet) };
}

export function judgeBirth(scene: Scene, character: Actor): void {
  if (character.kind === 'immortal' && hasSheet(character)) wake(scene, character, 'creation');
}

export function judgeFirstDeath(scene: Scene, character: Actor, death: FirstDeathFacts): void {
  if (!hasSheet(character)) {
    const cause = 'A mortal has no First Death: only a pre-immortal wakes from one.';
    throw new Refusal('impossible-deed', cause, { rule: 'C6' });
  }
  if (scene.ruleset.wakes?.(scene, character, death) === false) {
    scene.kill(character, { killer: null, heir: 'ether' });
    return;
  }
  wake(scene, character, 'first-death');
  scene.step('C6', `${character.name} wakes as an immortal, with ${scene.holdings(character)}.`);
}

/** Makes an immortal of a mortal or a pre-immortal, with this starting sheet and no First Death. */
export function awaken<S extends Sheet, O extends Options>(
  scene: Scene<S, O>,
  character: Actor<S>,
  sheet: S,
): void {
  wake(scene, Object.assign(character, withLatentPools(scene.ruleset, sheet)), 'awakening');
  scene.effect({ type: 'awakening', character: character.id });
}

function withLatentPools<S extends Sheet>(
  { pools }: Pick<Ruleset<S>, 'pools'>,
  starting: S,
): { sheet: S; latent: Record<string, number> } {
  const sheet = cloneJson(starting);
  const latent: Record<string, number> = {};
  for (const [name, pool] of Object.entries(pools)) {
    latent[name] = pool.get(sheet);
    pool.set(sheet, 0);
  }
  return { sheet, latent };
}

function wake<S extends Sheet>(
  scene: Pick<Scene<S>, 'ledger'>,
  character: WithSheet<S>,
  reason: string,
): void {
  for (const [pool, amount] of Object.entries(character.latent ?? {})) {
    scene.ledger.transfer({ from: 'source', to: character, pool, amount, reason });
  }
  character.kind = 'immortal';
  character.latent = null;
}
