import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Reference, Schemas, Visibility } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import {
  AnnotationFields,
  toAnnotationValues,
  type AnnotationValues,
} from '../../fields/annotation-fields';
import { TextField } from '../../fields/basic-fields';
import { DateField } from '../../fields/date-field';
import { FieldRow, ListField } from '../../fields/field-layout';
import { toPeriodValues, type PeriodValues } from '../../fields/period-fields';
import { PickerField } from '../../fields/picker-fields';
import { toReference, type Sent } from '../../forms/form-values';
import { EditForm, SaveForm } from '../../forms/save-form';
import { useIsOwn } from './use-is-own';
import { ReadersFields } from './watcher-fields';

interface ChronicleValues extends AnnotationValues {
  title: string;
  subject: Reference | string;
  watchers: (PeriodValues & { character: Reference | string })[];
  visibility: Visibility;
  knownTo: Reference[];
}

function toValues(chronicle?: Schemas['Chronicle']): ChronicleValues {
  return {
    title: chronicle?.title ?? '',
    subject: chronicle?.subject ?? '',
    watchers:
      chronicle?.watchers.map((one) => ({ character: one.character, ...toPeriodValues(one) })) ??
      [],
    visibility: chronicle?.visibility ?? 'public',
    knownTo: chronicle?.knownTo ?? [],
    ...toAnnotationValues(chronicle),
  };
}

/** Only a Storyteller may say which players know a secret. */
function toPatch(
  fields: Sent<Partial<ChronicleValues>>,
  isStoryteller: boolean,
): Schemas['ChroniclePatch'] {
  if (isStoryteller) return fields;
  const watchers = fields.watchers?.map((one) => omit(one, ['knownTo']));
  return { ...omit(fields, ['knownTo']), watchers };
}

export function NewChronicleForm({ subject }: { subject?: Reference }): ReactNode {
  const { may } = useCampaign();
  const goTo = useGoTo();
  const about = subject && { subject: toReference(subject), title: `The ${subject.name} file` };
  return (
    <SaveForm
      id={`new chronicle ${subject?.id ?? ''}`}
      initialValues={{ ...toValues(), ...about }}
      send={(api, { values }) =>
        api.POST('/chronicles', {
          body: { ...toPatch(values, may.manage), title: values.title, subject: values.subject },
        })
      }
      saved={({ title }) => `“${title}” is opened.`}
      onSaved={(chronicle) => goTo(pathOf({ type: 'chronicle', ...chronicle }))}
    >
      <ChronicleFields isOwn />
    </SaveForm>
  );
}

export function EditChronicleForm({ id }: { id: string }): ReactNode {
  const { may } = useCampaign();
  const isOwn = useIsOwn(id);
  const params = { path: { chronicle: id } };
  return (
    <EditForm
      id={`chronicle ${id}`}
      load={(api) => api.GET('/chronicles/{chronicle}', { params })}
      toValues={toValues}
      send={(api, { changes }) =>
        api.PATCH('/chronicles/{chronicle}', { params, body: toPatch(changes, may.manage) })
      }
      saved={({ title }) => `“${title}” is saved.`}
    >
      <ChronicleFields isOwn={isOwn} />
    </EditForm>
  );
}

function ChronicleFields({ isOwn }: { isOwn: boolean }): ReactNode {
  return (
    <>
      <FieldRow>
        <TextField name="title" label="Title" required />
        <PickerField name="subject" type="character" label="About" required />
      </FieldRow>
      <ListField
        name="watchers"
        label="Watchers"
        itemName="a Watcher"
        newItem={{ character: '', ...toPeriodValues() }}
      >
        {(path) => (
          <>
            <PickerField
              name={`${path}.character`}
              type="character"
              newKind="mortal"
              label="Watcher"
              required
            />
            <FieldRow>
              <DateField name={`${path}.from`} label="From" />
              <DateField name={`${path}.to`} label="Until" />
            </FieldRow>
            <ReadersFields path={path} mayChoose={isOwn} />
          </>
        )}
      </ListField>
      <ReadersFields mayChoose={isOwn} />
      <AnnotationFields />
    </>
  );
}
