import { compact } from 'es-toolkit';
import type { Reference } from '../../core/api/fields/reference.js';
import { describeValue } from '../../domain/rules/duelling/describe-condition.js';
import { inWords } from '../../domain/text/format.js';
import type { Step } from '../deeds/dto/verdict.dto.js';
import { describeEnding } from './describe-ending.js';
import type { Duel } from './dto/duel.dto.js';
import type { Exchange } from './dto/exchange.dto.js';
import type { Passage } from './dto/passage.dto.js';

export type StorySource = Pick<
  Duel,
  'exchanges' | 'fighters' | 'round' | 'outcome' | 'winner' | 'loser'
> & { readonly isBodyDestroyed: boolean };

/** The step by which a swordplay starts a round. It is all that a stored exchange has of that. */
export const ROUND_BEGINS = /^(?:Round|Melee) (\d+) begins\.$/;

/**
 * Tells a duel from the exchanges that the viewer reads. An exchange has all that happened until the next
 * choice, which can be a foe's blow and the start of a round, so its steps are not all its mover's.
 */
export function toStory(duel: StorySource): Passage[] {
  const namesTargets = duel.fighters.length > 2;
  const passages = duel.exchanges.flatMap((one) => toPassages(one, namesTargets, duel.round));
  const [last, exchange] = [passages.at(-1), duel.exchanges.at(-1)?.number];
  if (!duel.outcome || !last || !exchange) return passages;

  const hasLastBlow = duel.winner !== null && last.kind === 'narration' && last.title === null;
  const ending: Passage = {
    ...{ kind: 'ending', exchange, round: duel.round, character: duel.winner },
    title: describeKill(duel) ?? describeEnding(duel.outcome, duel),
    steps: hasLastBlow ? last.steps : [],
  };
  return [...(hasLastBlow ? passages.slice(0, -1) : passages), ending];
}

function toPassages(exchange: Exchange, namesTargets: boolean, lastRound: number): Passage[] {
  const { number, round, character } = exchange;
  const [first, ...rest] = exchange.steps;
  // The table records the end of a round as a move of any fighter, whose choice it is not.
  const isChoice = exchange.move !== 'next-round';
  const isOwn = isChoice && first !== undefined && character !== null && isAbout(first, character);
  const choice: Passage = {
    ...{ kind: character ? 'move' : 'narration', exchange: number, round, character },
    title: toTitle(exchange, namesTargets),
    steps: isOwn ? [first] : [],
  };
  const passages = isChoice ? [choice] : [];
  let current = character ? undefined : passages[0];
  let roundNow = round;
  for (const step of isOwn ? rest : exchange.steps) {
    const begun = ROUND_BEGINS.exec(step.text);
    if (begun) {
      roundNow = Math.min(Number(begun[1]), lastRound);
      continue;
    }
    if (current?.round !== roundNow) {
      const blank = { character: null, title: null, steps: [] };
      current = { kind: 'narration', exchange: number, round: roundNow, ...blank };
      passages.push(current);
    }
    current.steps.push(step);
  }
  return passages;
}

function isAbout({ text }: Step, { name }: Reference): boolean {
  return text.startsWith(`${name} `);
}

function toTitle(exchange: Exchange, namesTargets: boolean): string {
  const { kind, character, move, target, details, place } = exchange;
  switch (kind) {
    case 'opening':
      return place ? `Swords are drawn at ${place.name}` : 'Swords are drawn';
    case 'join':
      return `Steps in for ${target?.name ?? 'someone'}`;
    case 'move-to':
      return place ? `The fight moves to ${place.name}` : 'The ground changes';
    case 'break-off':
      return character ? 'Tries to break off' : 'The fighters try to part';
    case 'move': {
      if (move === null) return 'A move that is not yet shown';
      const [aim, stated] = [namesTargets && target, describeValue(details)];
      return compact([inWords(move), aim && `against ${aim.name}`, stated && `(${stated})`]).join(
        ' ',
      );
    }
  }
}

function describeKill({ outcome, winner, loser, isBodyDestroyed }: StorySource): string | null {
  if (outcome !== 'beheaded' || !winner || !loser) return null;
  return `${winner.name} ${isBodyDestroyed ? 'destroyed the body' : 'took the head'} of ${loser.name}`;
}
