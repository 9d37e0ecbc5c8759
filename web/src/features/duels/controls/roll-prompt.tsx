import { Input } from '@mantine/core';
import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { InvalidFields } from '../../../forms/field-errors';
import { useField } from '../../../forms/form-context';
import { countOf } from '../../../text/words';
import { nextExchange, type Duel } from '../duel-words';
import { scrollToShow } from '../show-table';
import classes from './controls.module.css';
import { ExchangeForm } from './exchange-form';
import { withFace, type Faces } from './faces';

/** A die with more sides than this is typed, and has no buttons. */
const MAX_KEYS = 20;

/** Asks a fighter's player what their real dice show. */
export function RollPrompt({
  duel,
  roll,
}: {
  duel: Duel;
  roll: Schemas['AwaitedRoll'];
}): ReactNode {
  const { may } = useCampaign();
  const { character, number, title, count, sides, open } = roll;
  if (!character || !may.play(character) || count === null || sides === null) return null;
  return (
    <div ref={may.manage ? undefined : scrollToShow} className="card">
      <ExchangeForm<{ faces: Faces }>
        duel={duel}
        id={`${nextExchange(duel)} roll ${number}`}
        initialValues={{ faces: range(count).map(() => null) }}
        send={async (api, values, { params, exchange }) => {
          const faces = values.faces.filter((face) => face !== null);
          if (faces.length > 0 && faces.length < count)
            throw new InvalidFields({ faces: 'Give every die, or none.' });
          const body = { exchange, number, faces: faces.length > 0 ? faces : undefined };
          return api.POST('/duels/{duel}/rolls', { params, body });
        }}
        saved={`${character.name} has rolled.`}
        submitLabel="Roll"
      >
        <p className={classes.summary}>
          <b>
            {title} for {character.name}: {countOf(count, 'die', 'dice')} of {sides} sides.
          </b>{' '}
          {open && `Each ${sides} is thrown again, and added. `}
          Enter what you threw, or leave it empty and the server rolls.
        </p>
        <FacesField sides={sides} open={open} />
      </ExchangeForm>
    </div>
  );
}

function FacesField({ sides, open }: { sides: number; open: boolean }): ReactNode {
  const { value: faces, onChange, error } = useField<Faces>('faces');
  const last = faces.findLastIndex((face) => face !== null);
  return (
    <>
      <div className={classes.faces}>
        {faces.map((face, index) => (
          <input
            key={index}
            aria-label={`Die ${index + 1}`}
            aria-invalid={error !== undefined}
            inputMode="numeric"
            autoComplete="off"
            maxLength={4}
            value={face ?? ''}
            onChange={({ target }) => onChange(faces.with(index, parseInt(target.value) || null))}
          />
        ))}
      </div>
      {error && <Input.Error>{error}</Input.Error>}
      {sides <= MAX_KEYS && (
        <div role="group" aria-label="The next die shows" className={classes.keys}>
          {range(1, sides + 1).map((face) => (
            <button
              key={face}
              type="button"
              onClick={() => onChange(withFace(faces, face, open ? sides : null))}
            >
              {face}
            </button>
          ))}
          <button type="button" onClick={() => last >= 0 && onChange(faces.with(last, null))}>
            Back
          </button>
        </div>
      )}
    </>
  );
}
