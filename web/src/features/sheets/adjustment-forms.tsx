import { pick } from 'es-toolkit';
import { isEmpty } from 'es-toolkit/compat';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { Loaded } from '../../components/loaded';
import { CheckboxField, TextField } from '../../fields/basic-fields';
import { InvalidFields } from '../../forms/field-errors';
import { SaveForm } from '../../forms/save-form';
import { WhenAndWhereFields } from '../deeds/deed-fields';
import { AmendDeedForm } from '../deeds/deed-form';
import { toDeedValues, toRequest } from '../deeds/deed-values';
import { toMergePatch } from '../rulesets/merge-patch';
import { useRuleset, type Ruleset } from '../rulesets/use-ruleset';
import type { Patches } from './adjustment';
import { PatchField, SheetEditor } from './adjustment-fields';
import { OccasionFields, toStated, useNewOccasion, type OccasionValues } from './occasion-fields';
import { useMayInsist } from './offer-fields';

type Adjustment = Schemas['Adjustment'];

interface AdjustmentValues extends OccasionValues, Patches {
  reason: string;
  insist?: boolean;
}

export interface AdjustmentFormProps {
  character: Schemas['Character'];
  ruleset: Ruleset;
}

/** The sheet as a form. What the Storyteller changes in it is recorded as an adjustment. */
export function AdjustmentForm({ character, ruleset }: AdjustmentFormProps): ReactNode {
  return (
    <SaveForm<AdjustmentValues, Adjustment>
      id={`adjust ${character.id}`}
      initialValues={{ ...useNewOccasion(), reason: '', sheet: {}, add: {} }}
      check={({ values }) => {
        if (isEmpty(values.sheet) && isEmpty(values.add))
          throw new InvalidFields({ sheet: 'Change something on the sheet first.' });
      }}
      send={(api, submission) =>
        api.POST('/characters/{character}/adjustments', {
          params: { path: { character: character.id } },
          body: { ...toStated(submission), reason: submission.values.reason },
        })
      }
      saved={() => `The sheet of ${character.name} is adjusted.`}
    >
      <TextField name="reason" label="Reason" placeholder="A winter’s training in Kyoto" required />
      <OccasionFields />
      <SheetEditor sheet={character.sheet ?? {}} ruleset={ruleset} />
      <Insist />
    </SaveForm>
  );
}

/** Changes the values, reason or date of an adjustment on record. */
export function AmendAdjustmentForm({ deed }: { deed: Adjustment }): ReactNode {
  const query = useRuleset(useCampaign().campaign.ruleset);
  return (
    <AmendDeedForm
      deed={deed}
      toValues={(stored) => ({
        ...toDeedValues(stored),
        ...pick(stored, ['reason', 'sheet', 'add']),
      })}
      toPatch={({ changes }) => {
        // An empty object takes back all that was stated, and null one value.
        const toPatch = (part: keyof Patches): Patches['sheet'] | undefined =>
          isEmpty(changes[part]) ? changes[part] : toMergePatch(deed[part], changes[part]);
        return { ...toRequest(changes), sheet: toPatch('sheet'), add: toPatch('add') };
      }}
      fields={
        <>
          <TextField name="reason" label="Reason" required />
          <Loaded query={query}>
            {(ruleset) => (
              <>
                <PatchField name="sheet" label="It sets" ruleset={ruleset} />
                <PatchField name="add" label="It adds, or below 0 takes away" ruleset={ruleset} />
              </>
            )}
          </Loaded>
          <WhenAndWhereFields />
        </>
      }
    />
  );
}

function Insist(): ReactNode {
  return useMayInsist() && <CheckboxField name="insist" label="Keep my spelling" />;
}
