import { isPlayable, playOut } from './play-out.js';
import { SimulationReferee } from './simulation-referee.js';
import type { Bout, Swordplay } from './swordplay.js';

/** Makes each move on offer on a copy of the bout, and plays the copy out if the ruleset can. */
export function simulateEachMove(swordplay: Swordplay, bout: Bout): Bout[] {
  const referee = new SimulationReferee('rehearsal');
  return swordplay.awaiting(bout).flatMap(({ character, options }) =>
    options.map((move) => {
      const copy = structuredClone(bout);
      swordplay.move(referee, copy, { character, move });
      if (isPlayable(swordplay)) playOut(swordplay, copy, () => referee);
      return copy;
    }),
  );
}
