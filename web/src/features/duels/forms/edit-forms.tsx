import type { ReactNode } from 'react';
import { AnnotationFields, toAnnotationValues } from '../../../fields/annotation-fields';
import { SecrecyFields } from '../../../fields/secrecy-fields';
import { EditForm, SaveForm } from '../../../forms/save-form';
import { fightersOf, type Duel } from '../duel-words';
import { OwnDiceField } from './duel-fields';

export function EditDuelForm({ id }: { id: string }): ReactNode {
  const params = { path: { duel: id } };
  return (
    <EditForm
      id={`duel ${id}`}
      load={(api) => api.GET('/duels/{duel}', { params })}
      toValues={(duel: Duel) => ({
        visibility: duel.visibility,
        knownTo: duel.knownTo,
        ...toAnnotationValues(duel),
      })}
      send={(api, { changes }) => api.PATCH('/duels/{duel}', { params, body: changes })}
      saved={() => 'The duel is saved.'}
    >
      <p>
        Its wounds and its beheading are hidden with it. It is also hidden from anyone who does not
        know of a fighter, or takes one for a mortal.
      </p>
      <SecrecyFields />
      <AnnotationFields />
    </EditForm>
  );
}

export function OwnDiceForm({ duel }: { duel: Duel }): ReactNode {
  const params = { path: { duel: duel.id } };
  return (
    <SaveForm
      id={`duel ${duel.id} dice`}
      initialValues={{ ownDice: duel.ownDice.map(({ id }) => id) }}
      send={(api, { values }) => api.PATCH('/duels/{duel}', { params, body: values })}
      saved={() => 'The duel is saved.'}
    >
      <OwnDiceField fighters={fightersOf(duel)} />
    </SaveForm>
  );
}
