import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useWholeList } from '../../campaign/queries';
import { Loaded } from '../../components/loaded';
import { AnnotationFields } from '../../fields/annotation-fields';
import { SelectField, TextField } from '../../fields/basic-fields';
import { DateField } from '../../fields/date-field';
import { FieldRow, ListField, MoreFields } from '../../fields/field-layout';
import { PickerField, PickerListField } from '../../fields/picker-fields';
import { ProseField } from '../../fields/prose-field';
import { toReference } from '../../forms/form-values';
import { EditForm, SaveForm } from '../../forms/save-form';
import { patchEntry } from './entry-requests';
import { toEntryPatch, toEntryValues } from './entry-values';
import { useIsOwn } from './use-is-own';
import { ConfidenceField, ReadersFields } from './watcher-fields';

/** Without a `chronicle`, the form asks for one. */
export function NewEntryForm({ chronicle }: { chronicle?: string }): ReactNode {
  const { may, asOf = null } = useCampaign();
  const goTo = useGoTo();
  return (
    <SaveForm
      id={`new entry ${chronicle ?? ''}`}
      initialValues={{ ...toEntryValues(), date: asOf, chronicle: chronicle ?? '' }}
      send={(api, { values }) => {
        const { title, body } = values;
        return api.POST('/chronicles/{chronicle}/entries', {
          params: { path: { chronicle: values.chronicle } },
          body: { ...toEntryPatch(may, omit(values, ['chronicle']), values), title, body },
        });
      }}
      saved={({ title }) => `“${title}” is written.`}
      // In a long chronicle, the new entry may be on a page that is not shown yet.
      onSaved={({ id }) => chronicle && goTo(pathOf({ type: 'entry', id }))}
    >
      {!chronicle && <ChronicleField />}
      <EntryFields isOwn />
    </SaveForm>
  );
}

export function NewDiaryEntryForm({ character }: { character: Reference }): ReactNode {
  const { may, asOf = null } = useCampaign();
  const { id } = character;
  const diarist = toReference(character);
  const secrecy = { author: diarist, visibility: 'storyteller' as const, knownTo: [diarist] };
  return (
    <SaveForm
      id={`new diary entry ${id}`}
      initialValues={{ ...toEntryValues(), date: asOf, ...secrecy }}
      send={(api, { values }) =>
        api.POST('/characters/{character}/diary', {
          params: { path: { character: id } },
          body: { ...toEntryPatch(may, values, values), title: values.title, body: values.body },
        })
      }
      saved={({ title }) => `“${title}” is written.`}
    >
      <EntryFields isOwn />
    </SaveForm>
  );
}

export function EditEntryForm({ entry }: { entry: Schemas['Entry'] }): ReactNode {
  const { may } = useCampaign();
  const isOwn = useIsOwn(entry.id);
  return (
    <EditForm
      id={`entry ${entry.id}`}
      load={(api) => api.GET('/entries/{entry}', { params: { path: { entry: entry.id } } })}
      toValues={toEntryValues}
      send={(api, { changes, values }) =>
        patchEntry(api, entry, toEntryPatch(may, changes, values))
      }
      saved={({ title }) => `“${title}” is saved.`}
    >
      <EntryFields isOwn={isOwn} />
    </EditForm>
  );
}

function ChronicleField(): ReactNode {
  const list = useWholeList('/chronicles', { query: { sort: 'name', asOf: undefined } });
  return (
    <Loaded query={list}>
      {({ items }) => (
        <SelectField
          name="chronicle"
          label="Chronicle"
          required
          description={
            items.length === 0 && (
              <>
                There is none yet. <CampaignLink to="chronicles">Open one first.</CampaignLink>
              </>
            )
          }
          options={{
            '': 'Choose one',
            ...Object.fromEntries(
              items.map((one) => [one.id, `${one.title} (${one.subject.name})`]),
            ),
          }}
        />
      )}
    </Loaded>
  );
}

function EntryFields({ isOwn }: { isOwn: boolean }): ReactNode {
  const { may } = useCampaign();
  return (
    <>
      <TextField name="title" label="Title" required />
      <ProseField name="body" label="Text" required />
      <FieldRow>
        <DateField name="date" label="Date" />
        <PickerField name="place" type="place" label="Place" />
      </FieldRow>
      {may.chronicle ? (
        <ReadersFields mayChoose={isOwn} />
      ) : (
        <p className="faint">Only you and the Storyteller read this, unless they reveal it.</p>
      )}
      <MoreFields title="Author, confidence and mentions">
        <FieldRow>
          {may.chronicle && <PickerField name="author" type="character" label="Author" />}
          <ConfidenceField />
        </FieldRow>
        <PickerListField
          name="mentions"
          type="character"
          label="Mentions"
          description="The entry is listed in their dossiers."
        />
        {may.chronicle && (
          <ListField
            name="secretMentions"
            label="Secret mentions"
            itemName="a secret mention"
            newItem={{
              character: '',
              visibility: may.manage ? 'storyteller' : 'watchers',
              knownTo: [],
            }}
          >
            {(path) => (
              <>
                <PickerField name={`${path}.character`} type="character" label="Who" required />
                <ReadersFields path={path} mayChoose={isOwn} />
              </>
            )}
          </ListField>
        )}
      </MoreFields>
      <AnnotationFields />
    </>
  );
}
