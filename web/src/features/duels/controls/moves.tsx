import { useState, type ReactNode } from 'react';
import type { Reference, Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { nextExchange, type Duel } from '../duel-words';
import classes from './controls.module.css';
import { MoveForm } from './move-form';

type MoveOffer = Schemas['MoveOffer'];

interface Choice {
  exchange: number;
  character: Reference;
  offer: MoveOffer;
}

/** A button for each move of each fighter whom the viewer plays. A second button makes the chosen move. */
export function Moves({ duel, offers }: { duel: Duel; offers: readonly MoveOffer[] }): ReactNode {
  const { may } = useCampaign();
  const [latest, setChoice] = useState<Choice | null>(null);
  const exchange = nextExchange(duel);
  const choice = latest?.exchange === exchange ? latest : null;
  const turns = duel.awaiting.flatMap(({ character, options }) =>
    character && may.play(character) && options.length > 0 ? { character, options } : [],
  );
  const heading = (name: string): string =>
    may.manage || !duel.refereed ? `Moves for ${name}` : `Your move, ${name}`;

  return (
    <div>
      {!duel.refereed && turns.length > 0 && (
        <p className={classes.hint}>
          {may.manage
            ? 'Fight by your own rules and dice. Record here what happens, and how it ends.'
            : 'The Storyteller records the blows, and how it ends.'}
        </p>
      )}
      {turns.map(({ character, options }) => (
        <fieldset key={character.id} className={classes.moves}>
          <legend className="label">{heading(character.name)}</legend>
          {options
            .flatMap((move) => offers.find((offer) => offer.move === move) ?? [])
            .map((offer) => {
              const isChosen = choice?.offer === offer && choice.character.id === character.id;
              return (
                <button
                  key={offer.move}
                  type="button"
                  aria-pressed={isChosen}
                  onClick={() => setChoice(isChosen ? null : { exchange, character, offer })}
                >
                  {offer.title}
                </button>
              );
            })}
        </fieldset>
      ))}
      <div aria-live="polite">
        {choice && (
          <div
            key={`${choice.character.id} ${choice.offer.move}`}
            ref={reveal}
            className={classes.chosen}
          >
            <MoveForm duel={duel} character={choice.character} offer={choice.offer} />
          </div>
        )}
      </div>
    </div>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
