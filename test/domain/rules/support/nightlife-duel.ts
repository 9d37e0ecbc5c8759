import { cloneJson } from '../../../../src/domain/json/clone-json.js';
import { Fight } from '../../../../src/domain/rules/duelling/fight.js';
import { toFighter } from '../../../../src/domain/rules/duelling/fighters.js';
import { createRecordingReferee } from '../../../../src/domain/rules/duelling/referees.js';
import { Cast, NOW } from '../../../../src/domain/rules/library/cast.js';
import { rulesets, swordplayOf, type Participant, type Referee } from '../../../../src/index.js';
import type { Json } from '../../../support/client.js';
import { expectReadable } from './readable.js';

type Rolls = Record<string, number[]>;

/** A duel of Ann, who moves first, against Bob. The bout is stored and read again between moves. */
export function nightlifeDuel(refereed: boolean, ann: Participant = {}, bob: Participant = {}) {
  const ruleset = rulesets.nightlife;
  const swordplay = swordplayOf(ruleset, refereed);
  const cast = new Cast(ruleset, { seed: 's' });
  const { options } = cast;
  const enter = (one: Participant, name: string) =>
    toFighter({ ruleset, options }, cast.add(one, name), NOW);
  const fighters = [enter(ann, 'Ann'), enter(bob, 'Bob')];
  const refereeWith = (supplied: Rolls) =>
    createRecordingReferee(swordplay, fighters, {
      seed: 's',
      supplied,
      fresh: Object.keys(supplied),
    });
  const [a, b] = fighters.map((fighter) => swordplay.formOf(fighter, options));
  const order = { 'initiative:ann': [100], 'initiative:bob': [1] };
  let bout = swordplay.open(refereeWith(refereed ? order : {}), a, b);

  /** Returns the exchange's steps as one text. */
  const exchange = (rolls: Rolls, play: (referee: Referee) => void) => {
    const referee = refereeWith(rolls);
    play(referee);
    bout = cloneJson(bout);
    const texts = referee.steps.map(({ text }) => text);
    expectReadable(texts);
    return texts.join(' ');
  };
  const fight = () => new Fight(swordplay, fighters, bout);
  const move = (character: string, name: string, details: object = {}, rolls: Rolls = {}) =>
    exchange(rolls, (referee) => fight().move(referee, { character, move: name, details }));
  const optionsOf = (id: string) =>
    swordplay.awaiting(bout).find(({ character }) => character === id)?.options ?? [];

  return {
    fight,
    move,
    options: optionsOf,
    endRound(rolls: Rolls = {}) {
      const { round } = bout;
      if (!refereed) move('ann', 'next-round', {}, rolls);
      while (bout.round === round) move(swordplay.awaiting(bout)[0]!.character, 'wait', {}, rolls);
    },
    /** Cat steps in for Ann. */
    join(rolls: Rolls) {
      fighters.push({ ...enter({}, 'Cat'), side: 'ann' });
      const form = swordplay.formOf(fighters.at(-1)!, options);
      return exchange(rolls, (referee) => swordplay.join(referee, bout, form));
    },
    ground: (holy: boolean) =>
      exchange({}, (referee) => swordplay.changeGround?.(referee, bout, holy)),
    breakOff: (rolls: Rolls = {}) =>
      exchange(rolls, (referee) => swordplay.breakOff?.(referee, bout, ['ann'])),
    condition: (id: string): Json => swordplay.conditionOf(bout, id),
    sheet: (id: string): Json =>
      ruleset.sheet.parse(
        swordplay.sheetAfter(
          bout,
          fighters.find((one) => one.id === id)!,
        ),
      ),
    bout: () => bout,
  };
}
