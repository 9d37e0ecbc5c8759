import { cloneJson } from '../../json/clone-json.js';
import { hasSheet, type Actor, type WithSheet } from '../actor.js';
import type { CharacterState, Sheet } from '../character-state.js';
import type { DeedRules } from '../deed-rules.js';
import { birthFacts, firstDeathFacts, type BirthFacts, type FirstDeathFacts } from '../facts.js';
import type { Options } from '../options.js';
import { Refusal } from '../refusal.js';
import type { Ruleset, Scene } from '../ruleset.js';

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
  const pools = birth.sheet ? withLatentPools(ruleset, birth.sheet) : { sheet: null, latent: null };
  const life = { born, sheetDate, agesFrom, yearsAged: 0, watcher };
  const clock = ruleset.passTime && sheetDate !== null ? { lastDeedAt: sheetDate } : {};
  return { kind, status: 'alive', ...pools, ...life, ...clock };
}

export const BIRTH_RULES: DeedRules<BirthFacts> = {
  name: 'birth',
  schema: birthFacts,
  describe: ({ character }, nameOf) => `the birth of ${nameOf(character)}`,
  judge(scene, facts, { actor }) {
    const character = actor(facts.character);
    if (character.kind === 'immortal' && hasSheet(character)) wake(scene, character, 'creation');
  },
};

export const FIRST_DEATH_RULES: DeedRules<FirstDeathFacts> = {
  name: 'first-death',
  schema: firstDeathFacts,
  describe: ({ character }, nameOf) => `the First Death of ${nameOf(character)}`,
  judge(scene, facts, { actor }) {
    const character = actor(facts.character);
    if (!hasSheet(character)) {
      const cause = 'A mortal has no First Death: only a pre-immortal wakes from one.';
      throw new Refusal('impossible-deed', cause, { rule: 'C6' });
    }
    if (character.kind === 'immortal') {
      const cause = `${character.name} is immortal by then: only a pre-immortal has a First Death.`;
      throw new Refusal('impossible-deed', cause, { rule: 'C6' });
    }
    if (scene.ruleset.wakes?.(scene, character, facts) === false) {
      scene.kill(character, { killer: null, heir: 'ether' });
      return;
    }
    if (!facts.violent && !scene.again) {
      scene.warnings.push(
        `Under these rules a First Death needs no violence. If ${character.name} stays dead, record a death instead.`,
      );
    }
    wake(scene, character, 'first-death');
    scene.step('C6', `${character.name} wakes as an immortal, with ${scene.holdings(character)}.`);
  },
};

/** Makes an immortal of a mortal or a pre-immortal, with this starting sheet and no First Death. */
export function awaken<S extends Sheet, O extends Options>(
  scene: Scene<S, O>,
  character: Actor<S>,
  sheet: S,
): void {
  wake(scene, Object.assign(character, withLatentPools(scene.ruleset, sheet)), 'awakening');
  scene.effect({ type: 'awakening', character: character.id });
}

/** Empties a sheet's pools, and gives what they held as `latent`. */
export function withLatentPools<S extends Sheet>(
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

/** A copy of the sheet, with what a pre-immortal's pools will hold on waking added to them. */
export function sheetOnWaking<S extends Sheet>(
  { ledger }: Pick<Scene<S>, 'ledger'>,
  { sheet, latent }: WithSheet<S>,
): S {
  const awake = cloneJson(sheet);
  for (const [pool, amount] of Object.entries(latent ?? {})) ledger.add(awake, pool, amount);
  return awake;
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
