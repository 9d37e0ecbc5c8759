import { uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Reference } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { useGoTo } from '../../../campaign/links';
import { pathOf } from '../../../campaign/paths';
import { Loaded } from '../../../components/loaded';
import { FieldRow } from '../../../fields/field-layout';
import type { Picked } from '../../../fields/picker';
import { PickerField } from '../../../fields/picker-fields';
import { useFormState } from '../../../forms/form-context';
import { isReference, toReference } from '../../../forms/form-values';
import { SaveForm } from '../../../forms/save-form';
import { useRuleset } from '../../rulesets/use-ruleset';
import type { Duel } from '../duel-words';
import { TermsFields, toTerms, toTermsValues, type TermsValues } from './terms';

interface DuelValues extends TermsValues {
  combatants: Picked[];
}

export default function NewDuelForm({ fighter }: { fighter?: Reference }): ReactNode {
  const ruleset = useRuleset(useCampaign().campaign.ruleset);
  const goTo = useGoTo();
  return (
    <Loaded query={ruleset}>
      {({ swordplay }) => (
        <SaveForm<DuelValues, Duel>
          id={`new duel ${fighter?.id ?? ''}`}
          initialValues={{
            ...toTermsValues(),
            combatants: [fighter ? toReference(fighter) : null, null],
          }}
          send={(api, submission) => {
            const combatants = submission.values.combatants.filter((id) => id !== null);
            const terms = toTerms(submission, combatants, swordplay.refereed);
            return api.POST('/duels', { body: { ...terms, combatants } });
          }}
          saved={() => 'The duel is open.'}
          onSaved={({ id }) => goTo(`${pathOf({ type: 'duel', id })}?asOf=`)}
          submitLabel="Draw swords"
        >
          <Fields />
        </SaveForm>
      )}
    </Loaded>
  );
}

function Fields(): ReactNode {
  const { combatants } = useFormState<DuelValues>().state.values;
  return (
    <>
      <FieldRow>
        <PickerField name="combatants.0" type="character" label="Fighter" required />
        <PickerField name="combatants.1" type="character" label="Opponent" required />
      </FieldRow>
      <TermsFields fighters={uniqBy(combatants.filter(isReference), ({ id }) => id)} />
    </>
  );
}
