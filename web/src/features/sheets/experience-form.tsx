import type { ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { NumberField } from '../../fields/basic-fields';
import { PickerListField } from '../../fields/picker-fields';
import { toReference } from '../../forms/form-values';
import { SaveForm } from '../../forms/save-form';
import { joinWords } from '../../text/words';
import { OccasionFields, toStated, useNewOccasion } from './occasion-fields';

/** Gives each of a party the same experience. It needs a rulebook with the action `gain-experience`. */
export function ExperienceForm({
  characters = [],
}: {
  characters?: readonly Reference[];
}): ReactNode {
  return (
    <SaveForm
      id={`experience ${characters[0]?.id ?? ''}`}
      initialValues={{
        ...useNewOccasion(),
        characters: characters.map(toReference),
        points: null as number | null,
      }}
      send={(api, submission) => {
        const { characters, points } = submission.values;
        return api.POST('/experience', {
          body: { ...toStated(submission), characters, points: points ?? 0 },
        });
      }}
      saved={({ items }) =>
        `Experience is awarded to ${joinWords(items.map(({ character }) => character.name))}.`
      }
      submitLabel="Award"
    >
      <PickerListField
        name="characters"
        type="character"
        canAdd={false}
        label="The party"
        description="Add everyone who earned it."
      />
      <NumberField name="points" label="Points for each" required />
      <OccasionFields />
    </SaveForm>
  );
}
