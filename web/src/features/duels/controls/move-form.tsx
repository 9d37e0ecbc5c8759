import type { ReactNode } from 'react';
import type { Reference, Schemas } from '../../../api/types';
import { CheckboxField, SelectField } from '../../../fields/basic-fields';
import { MoreFields } from '../../../fields/field-layout';
import { fieldsOf } from '../../rulesets/json-schema';
import { SchemaFields } from '../../rulesets/schema-field';
import { fightersOf, keyOfMove, NEXT_ROUND, sideOf, type Duel } from '../duel-words';
import { toOptions } from '../forms/duel-fields';
import classes from './controls.module.css';
import { ExchangeForm } from './exchange-form';

export interface MoveFormProps {
  duel: Duel;
  character: Reference;
  offer: Schemas['MoveOffer'];
}

/** The move's details stand beside these, as they do in the request. */
interface MoveValues {
  target: string | null;
  spare: boolean;
}

export function MoveForm({ duel, character, offer }: MoveFormProps): ReactNode {
  const { move, title, summary, detailsSchema } = offer;
  const foes = fightersOf(duel).filter((one) => sideOf(duel, one) !== sideOf(duel, character));
  const isRoundsEnd = move === NEXT_ROUND;
  const heading = isRoundsEnd ? `${title}.` : `${character.name}: ${title}.`;
  const hasDetails = fieldsOf(detailsSchema).length > 0;
  const details = <SchemaFields schema={detailsSchema} />;
  return (
    <ExchangeForm<MoveValues>
      duel={duel}
      id={keyOfMove(duel, character, move)}
      initialValues={{ target: null, spare: false }}
      send={(api, { target, spare, ...stated }, { params, exchange }) =>
        api.POST('/duels/{duel}/moves', {
          params,
          body: {
            ...{ ...stated, exchange, character: character.id, move },
            ...{ target: target ?? undefined, spare: spare || undefined },
          },
        })
      }
      saved={heading}
      submitLabel="Make the move"
    >
      <p className={classes.summary}>
        <b>{heading}</b> {summary}
      </p>
      {foes.length > 1 && !isRoundsEnd && (
        <SelectField
          name="target"
          label="Against"
          options={{ '': duel.refereed ? 'As the rules choose' : 'Choose', ...toOptions(foes) }}
        />
      )}
      {!duel.refereed && details}
      {duel.refereed && (hasDetails || duel.stakes === 'head') && (
        <MoreFields title="Options">
          {details}
          {duel.stakes === 'head' && (
            <CheckboxField name="spare" label="From now on, hold back a killing blow" />
          )}
        </MoreFields>
      )}
    </ExchangeForm>
  );
}
