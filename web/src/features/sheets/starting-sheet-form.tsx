import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import { read } from '../../api/client';
import { DateField } from '../../fields/date-field';
import { FieldRow } from '../../fields/field-layout';
import { EditForm } from '../../forms/save-form';
import { toMergePatch } from '../rulesets/merge-patch';
import { StartingSheetField } from '../rulesets/sheet-field';

/** Corrects the sheet that a character began with. */
export default function StartingSheetForm({ id }: { id: string }): ReactNode {
  const params = { path: { character: id } };
  return (
    <EditForm
      id={`starting sheet ${id}`}
      load={(api) => api.GET('/characters/{character}', { params })}
      toValues={({ startingSheet, born, sheetDate }) => ({
        sheet: startingSheet ?? {},
        born: born?.label ?? null,
        sheetDate: sheetDate?.label ?? null,
      })}
      send={async (api, { changes }) => {
        // A PATCH is merged into what is stored, so what the user removed must be named.
        const { startingSheet } = await read(api.GET('/characters/{character}', { params }));
        const sheet = changes.sheet && toMergePatch(startingSheet, changes.sheet);
        return api.PATCH('/characters/{character}', {
          params,
          body: { ...omit(changes, ['sheet']), sheet },
        });
      }}
      saved={({ name }) => `The starting sheet of ${name} is saved.`}
    >
      <p>
        This is the sheet before any deed. Every later deed is judged again from it. For a change
        that happens in the story, use Adjust.
      </p>
      <FieldRow>
        <DateField name="born" label="Born" />
        <DateField
          name="sheetDate"
          label="The sheet was true in"
          description="Heads taken before then are already counted in it."
        />
      </FieldRow>
      <StartingSheetField name="sheet" />
    </EditForm>
  );
}
