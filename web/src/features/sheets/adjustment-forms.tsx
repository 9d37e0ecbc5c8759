import { isEqual, omit, pick } from 'es-toolkit';
import { isEmpty } from 'es-toolkit/compat';
import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { useRead } from '../../campaign/queries';
import { Loaded } from '../../components/loaded';
import { CheckboxField, TextField } from '../../fields/basic-fields';
import { MoreFields } from '../../fields/field-layout';
import { InvalidFields } from '../../forms/field-errors';
import { useFormState } from '../../forms/form-context';
import { SaveForm } from '../../forms/save-form';
import { WhenAndWhereFields } from '../deeds/deed-fields';
import { AmendDeedForm } from '../deeds/deed-form';
import { toDeedValues, toRequest } from '../deeds/deed-values';
import { toMergePatch } from '../rulesets/merge-patch';
import { useRuleset, type Ruleset } from '../rulesets/use-ruleset';
import { joinAdjustments, type Patches } from './adjustment';
import { PatchField, SheetEditor } from './adjustment-fields';
import { OccasionFields, toStated, useNewOccasion, type OccasionValues } from './occasion-fields';
import { useMayInsist } from './offer-fields';

type Adjustment = Schemas['Adjustment'];

interface AdjustmentValues extends OccasionValues {
  edits: Patches;
  reason: string;
  insist?: boolean;
}

const NO_EDITS: Patches = { sheet: {}, add: {} };

export interface AdjustmentFormProps {
  character: Schemas['Character'];
  ruleset: Ruleset;
}

/** The sheet as a form. What the Storyteller changes in it is recorded as an adjustment. */
export function AdjustmentForm({ character, ruleset }: AdjustmentFormProps): ReactNode {
  return (
    <SaveForm<AdjustmentValues, Adjustment>
      id={`adjust ${character.id}`}
      initialValues={{ ...useNewOccasion(), reason: '', edits: NO_EDITS }}
      check={({ values }) => {
        if (isEqual(values.edits, NO_EDITS))
          throw new InvalidFields({ sheet: 'Change something on the sheet first.' });
      }}
      send={(api, submission) => {
        const { reason, edits } = submission.values;
        return api.POST('/characters/{character}/adjustments', {
          params: { path: { character: character.id } },
          body: { ...omit(toStated(submission), ['edits']), reason, ...edits },
        });
      }}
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
        edits: NO_EDITS,
      })}
      toPatch={({ values, changes }) => {
        const wanted = joinAdjustments(values, values.edits);
        // An empty object takes back all that was stated, and null one value.
        const toPatch = (part: keyof Patches): Patches['sheet'] | undefined => {
          if (!changes[part] && isEqual(wanted[part], values[part])) return undefined;
          return isEmpty(wanted[part]) ? {} : toMergePatch(deed[part], wanted[part]);
        };
        return {
          ...toRequest(omit(changes, ['edits'])),
          sheet: toPatch('sheet'),
          add: toPatch('add'),
        };
      }}
      fields={
        <>
          <TextField name="reason" label="Reason" required />
          <Loaded query={query}>
            {(ruleset) => (
              <>
                <PatchField name="sheet" label="It sets" ruleset={ruleset} />
                <PatchField name="add" label="It adds, or below 0 takes away" ruleset={ruleset} />
                <OtherValues deed={deed} ruleset={ruleset} />
                <Insist />
              </>
            )}
          </Loaded>
          <WhenAndWhereFields />
        </>
      }
    />
  );
}

/** The sheet of the adjustment's date, whose edits are added to the adjustment. */
function OtherValues({ deed, ruleset }: { deed: Adjustment; ruleset: Ruleset }): ReactNode {
  const { changes } = useFormState<Pick<AdjustmentValues, 'edits'>>();
  const [startsOpen] = useState(changes.edits !== undefined);
  const query = useRead('/characters/{character}', {
    path: { character: deed.character.id },
    query: { asOf: deed.placedAt.label },
  });
  return (
    <MoreFields title="Change another value" open={startsOpen}>
      <Loaded query={query}>
        {({ sheet }) => <SheetEditor sheet={sheet ?? {}} ruleset={ruleset} />}
      </Loaded>
    </MoreFields>
  );
}

function Insist(): ReactNode {
  return useMayInsist() && <CheckboxField name="insist" label="Keep my spelling" />;
}
