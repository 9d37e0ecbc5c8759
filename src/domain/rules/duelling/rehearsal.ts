import { isPlayable, playOut } from './fight.js';
import { SimulationReferee } from './simulation-referee.js';
import type { Bout, Swordplay } from './swordplay.js';

/** What a bout could become: a copy for each move on offer, played out if the server can. */
export function rehearse(swordplay: Swordplay, bout: Bout): Bout[] {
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
