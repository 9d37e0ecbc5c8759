import { cloneJson } from '../../../../src/domain/json/clone-json.js';
import { toFighter } from '../../../../src/domain/rules/duelling/fighters.js';
import { createRecordingReferee } from '../../../../src/domain/rules/duelling/referees.js';
import { Cast, NOW } from '../../../../src/domain/rules/library/cast.js';
import { rulesets, swordplayOf, type Ruleset } from '../../../../src/index.js';
import type { Json } from '../../../support/client.js';

const ruleset: Ruleset = rulesets.dimness;

interface Setup {
  /** Each fighter's stated sheet, or `mortal`. Cat joins Bob, if given. */
  ann?: object | 'mortal';
  bob?: object | 'mortal';
  cat?: object;
  refereed?: boolean;
  options?: object;
}

/**
 * Ann against Bob, in that order. A move's `successes` say how many dice of each roll succeed, by
 * the roll's name without the slug. Any other roll has none.
 */
export function dimnessDuel({ ann = {}, bob = {}, cat, refereed = true, options }: Setup = {}) {
  const swordplay = swordplayOf(ruleset, refereed);
  const cast = new Cast(ruleset, { seed: '', options });
  const enter = (name: string, sheet: object | 'mortal') => {
    const member = cast.add(sheet === 'mortal' ? { kind: sheet } : { sheet }, name);
    return toFighter({ ruleset, options: cast.options }, member, NOW);
  };
  const fighters = [enter('ann', ann), enter('bob', bob)];
  if (cat) fighters.push({ ...enter('cat', cat), side: 'bob' });
  const [a, b, joining] = fighters.map((fighter) => swordplay.formOf(fighter, cast.options));

  const texts: string[] = [];
  const dice: Record<string, number> = {};
  const referee = (successes: Record<string, number> = {}) => ({
    step: (_rule: string, text: () => string) => void texts.push(text()),
    ruling: (_rule: string, text: () => string) => void texts.push(text()),
    roll(name: string, _slug: string, { count }: { count: number }) {
      dice[name] = count;
      return { faces: [], result: successes[name] ?? 0 };
    },
  });
  const supplied = { 'initiative:ann': [10], 'initiative:bob': [1] };
  const opener = createRecordingReferee(swordplay, fighters, { seed: '', supplied, fresh: [] });
  let bout = swordplay.open(opener, a, b);
  if (joining) swordplay.join(referee(), bout, joining);

  const move = (character: string, name: string, { successes, target, ...details }: Json = {}) => {
    bout = cloneJson(bout);
    swordplay.move(referee(successes), bout, { character, move: name, target, details });
  };
  return {
    texts,
    /** The size of the latest pool of each name. */
    dice,
    move,
    /** Ann beats Bob's parry by one success, and her damage has these successes. */
    hit(successes: Record<string, number>, attack = 'strike', details: object = {}) {
      move('ann', attack, { successes: { attack: 1 }, ...details });
      move('bob', 'parry', { successes });
    },
    enterHolyGround: () => swordplay.changeGround?.(referee(), bout, true),
    awaiting: () => swordplay.awaiting(bout),
    condition: (id: string): Json => swordplay.conditionOf(bout, id),
    sheet: (id: string): Json =>
      swordplay.sheetAfter(
        bout,
        fighters.find((one) => one.id === id)!,
      ),
    bout: () => bout,
  };
}
