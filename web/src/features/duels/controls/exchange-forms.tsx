import type { ReactNode } from 'react';
import type { Reference } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { CheckboxField, SelectField } from '../../../fields/basic-fields';
import type { Picked } from '../../../fields/picker';
import { PickerField } from '../../../fields/picker-fields';
import type { Duel } from '../duel-words';
import { GroundFields, OverrideField, toFlag, toOptions } from '../forms/duel-fields';
import { ExchangeForm } from './exchange-form';

export function ResolveForm({ duel }: { duel: Duel }): ReactNode {
  return (
    <ExchangeForm
      duel={duel}
      id="resolve"
      initialValues={{ spare: false }}
      send={(api, { spare }, { params, exchange }) =>
        api.POST('/duels/{duel}/resolve', { params, body: { exchange, spare: spare || undefined } })
      }
      saved="The server has finished the duel."
      submitLabel="Finish it"
    >
      <p>The server makes every move and roll that is left, for all the fighters.</p>
      {duel.stakes === 'head' && (
        <CheckboxField
          name="spare"
          label="The winner spares the loser"
          description={duel.auto.length > 0 && 'A fighter whom the server plays never does.'}
        />
      )}
    </ExchangeForm>
  );
}

export function BreakOffForm({ duel, fighters }: { duel: Duel; fighters: Reference[] }): ReactNode {
  return (
    <ExchangeForm<{ character: string | null }>
      duel={duel}
      id="break off"
      initialValues={{ character: null }}
      send={(api, { character }, { params, exchange }) =>
        api.POST('/duels/{duel}/break-off', {
          params,
          body: { exchange, character: character ?? undefined },
        })
      }
      saved="The attempt to break off is recorded."
      submitLabel="Break off"
    >
      <p>If the rules let the fighters part, the duel ends with no winner. Their wounds stay.</p>
      {fighters.length > 1 && (
        <SelectField
          name="character"
          label="Who tries"
          options={{ '': 'All', ...toOptions(fighters) }}
        />
      )}
    </ExchangeForm>
  );
}

export interface JoinFormProps {
  duel: Duel;
  /** A player's characters who are not in the duel. */
  onlookers: Reference[];
  isPlayable: boolean;
}

export function JoinForm({ duel, onlookers, isPlayable }: JoinFormProps): ReactNode {
  const { may } = useCampaign();
  return (
    <ExchangeForm
      duel={duel}
      id="join"
      initialValues={{ character: onlookers[0]?.id ?? '', side: '', auto: false, override: false }}
      send={(api, { auto, override, ...who }, { params, exchange }) =>
        api.POST('/duels/{duel}/join', {
          params,
          body: { exchange, ...who, ...(may.manage && { auto, override }) },
        })
      }
      saved="A fighter has stepped in."
      submitLabel="Step in"
    >
      <p>An immortal who steps into a fight between immortals breaks a Rule: it is one on one.</p>
      {may.manage ? (
        <PickerField name="character" type="character" label="Who steps in" required />
      ) : (
        <SelectField
          name="character"
          label="Who steps in"
          options={toOptions(onlookers)}
          required
        />
      )}
      <SelectField
        name="side"
        label="On the side of"
        options={{ '': 'Choose', ...toOptions(duel.combatants) }}
        required
      />
      {may.manage && isPlayable && <CheckboxField name="auto" label="The server plays them" />}
      <OverrideField />
    </ExchangeForm>
  );
}

interface GroundValues {
  place: Picked;
  holyGround: string | null;
  override: boolean;
}

export function GroundForm({ duel }: { duel: Duel }): ReactNode {
  return (
    <ExchangeForm<GroundValues>
      duel={duel}
      id="ground"
      initialValues={{ place: duel.place, holyGround: null, override: false }}
      send={(api, values, { params, exchange }) =>
        api.POST('/duels/{duel}/move-to', {
          params,
          body: { ...values, exchange, holyGround: toFlag(values.holyGround) },
        })
      }
      saved="The fight has moved."
      submitLabel="Move the fight"
    >
      <GroundFields />
      <OverrideField />
    </ExchangeForm>
  );
}
