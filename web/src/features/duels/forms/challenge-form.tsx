import type { ReactNode } from 'react';
import type { Reference } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { useGoTo } from '../../../campaign/links';
import { pathOf } from '../../../campaign/paths';
import { SelectField } from '../../../fields/basic-fields';
import { FieldRow } from '../../../fields/field-layout';
import type { Picked } from '../../../fields/picker';
import { PickerField } from '../../../fields/picker-fields';
import { useFormState } from '../../../forms/form-context';
import { isReference, toReference } from '../../../forms/form-values';
import { SaveForm } from '../../../forms/save-form';
import { DuelOdds } from '../../odds/duel-odds';
import { includes, STAKES, type Duel } from '../duel-words';
import { RefereeField, toFlag, toOptions } from './duel-fields';

interface ChallengeValues {
  /** The id of one of the player's own characters, and the opponent. */
  combatants: Picked[];
  stakes: Duel['stakes'];
  refereed: string | null;
  place: Picked;
}

/** `fighter` is the challenger if the player plays them, and otherwise the opponent. */
export default function ChallengeForm({ fighter }: { fighter?: Reference }): ReactNode {
  const { characters } = useCampaign().viewer;
  const goTo = useGoTo();
  const isOwn = includes(characters, fighter ?? null);
  const challenger = (isOwn ? fighter : characters[0])?.id ?? null;
  const combatants = [challenger, fighter && !isOwn ? toReference(fighter) : null];
  return (
    <SaveForm<ChallengeValues, Duel>
      id={`challenge ${fighter?.id ?? ''}`}
      initialValues={{ combatants, stakes: 'head', refereed: null, place: null }}
      send={(api, { values }) =>
        api.POST('/duels', {
          body: {
            ...values,
            combatants: values.combatants.filter((id) => id !== null),
            refereed: toFlag(values.refereed),
          },
        })
      }
      saved={() => 'The challenge is made.'}
      onSaved={({ id }) => goTo(`${pathOf({ type: 'duel', id })}?asOf=`)}
      submitLabel="Challenge"
    >
      <p>The duel begins when the Storyteller accepts it.</p>
      <FieldRow>
        <SelectField
          name="combatants.0"
          label="You fight as"
          options={toOptions(characters)}
          required
        />
        <PickerField name="combatants.1" type="character" label="Opponent" required />
      </FieldRow>
      <ChallengeOdds />
      <FieldRow>
        <SelectField name="stakes" label="Stakes" options={STAKES} />
        <RefereeField />
      </FieldRow>
      <PickerField name="place" type="place" label="Place" />
    </SaveForm>
  );
}

function ChallengeOdds(): ReactNode {
  const { combatants, stakes } = useFormState<ChallengeValues>().state.values;
  const [challenger, b] = combatants;
  const a = useCampaign().viewer.characters.find(({ id }) => id === challenger);
  return a && isReference(b) && <DuelOdds a={a} b={b} stakes={stakes} />;
}
