import { useState, type ReactNode } from 'react';
import type { Reference, Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { keyOfMove, NEXT_ROUND, type Duel } from '../duel-words';
import { scrollToShow } from '../show-table';
import classes from './controls.module.css';
import { MoveForm } from './move-form';

type MoveOffer = Schemas['MoveOffer'];

interface Turn {
  heading: string;
  character: Reference;
  moves: readonly string[];
}

/** A button for each move of each fighter whom the viewer plays. A second button makes the chosen move. */
export function Moves({ duel, offers }: { duel: Duel; offers: readonly MoveOffer[] }): ReactNode {
  const { may } = useCampaign();
  const [chosen, setChosen] = useState<string | null>(null);
  const own = duel.awaiting.flatMap(({ character, options }) =>
    character && may.play(character) ? { character, options } : [],
  );
  const turns = own.map(({ character, options }): Turn => ({
    heading: `${may.manage || !duel.refereed ? 'Moves for' : 'Your move,'} ${character.name}`,
    character,
    moves: options.filter((move) => move !== NEXT_ROUND),
  }));
  // The service takes the end of a round as a move of any fighter, so it is offered once.
  const ender = own.find(({ options }) => options.includes(NEXT_ROUND));
  if (ender) turns.push({ heading: 'For all', character: ender.character, moves: [NEXT_ROUND] });

  return (
    <>
      {!duel.refereed && turns.length > 0 && (
        <p className={classes.hint}>
          {may.manage
            ? 'Fight by your own rules and dice. Record here what happens, and how it ends.'
            : 'The Storyteller records the blows, and how it ends.'}
        </p>
      )}
      {turns.map(({ heading, character, moves }) => {
        const keyOf = ({ move }: MoveOffer): string => keyOfMove(duel, character, move);
        const offered = moves.flatMap((move) => offers.find((one) => one.move === move) ?? []);
        const choice = offered.find((offer) => keyOf(offer) === chosen);
        if (offered.length === 0) return null;
        return (
          <div key={`${character.id} ${heading}`}>
            <fieldset className={classes.moves}>
              <legend className="label">{heading}</legend>
              {offered.map((offer) => (
                <button
                  key={offer.move}
                  type="button"
                  aria-pressed={offer === choice}
                  onClick={() => setChosen(offer === choice ? null : keyOf(offer))}
                >
                  {offer.title}
                </button>
              ))}
            </fieldset>
            <div aria-live="polite">
              {choice && (
                <div key={chosen} ref={scrollToShow} className={classes.chosen}>
                  <MoveForm duel={duel} character={character} offer={choice} />
                </div>
              )}
            </div>
          </div>
        );
      })}
    </>
  );
}
