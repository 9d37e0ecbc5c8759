import type { ReactNode } from 'react';
import { useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { ProseField } from '../../fields/prose-field';
import { EditForm, SaveForm } from '../../forms/save-form';
import { StartingSheetField } from '../rulesets/sheet-field';
import { CharacterFields, FirstDeedFields } from './character-fields';
import { NEW_CHARACTER, toCharacterInput, toCharacterValues } from './character-values';

/** Adds a character, and opens their dossier. */
export function NewCharacterForm(): ReactNode {
  const goTo = useGoTo();
  return (
    <SaveForm
      id="new character"
      initialValues={NEW_CHARACTER}
      send={(api, { values }) => api.POST('/characters', { body: toCharacterInput(values) })}
      saved={({ name }) => `${name} is added.`}
      onSaved={(character) => goTo(pathOf({ type: 'character', ...character }))}
    >
      <CharacterFields deeds={<FirstDeedFields />} sheet={<StartingSheetField name="sheet" />} />
    </SaveForm>
  );
}

export function EditCharacterForm({ id }: { id: string }): ReactNode {
  const params = { path: { character: id } };
  return (
    <EditForm
      id={`character ${id}`}
      load={(api) => api.GET('/characters/{character}', { params })}
      toValues={toCharacterValues}
      send={(api, { changes }) => api.PATCH('/characters/{character}', { params, body: changes })}
      saved={({ name }) => `${name} is saved.`}
    >
      <CharacterFields />
    </EditForm>
  );
}

/** The one field that a character's player may change. */
export function BiographyForm({ id }: { id: string }): ReactNode {
  const params = { path: { character: id } };
  return (
    <EditForm
      id={`biography ${id}`}
      load={(api) => api.GET('/characters/{character}', { params })}
      toValues={({ biography }) => ({ biography })}
      send={(api, { changes }) => api.PATCH('/characters/{character}', { params, body: changes })}
      saved={() => 'The biography is saved.'}
    >
      <ProseField name="biography" label="Biography" />
    </EditForm>
  );
}
