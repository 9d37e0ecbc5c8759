import { ActionIcon, Fieldset, Group, Stack, TextInput } from '@mantine/core';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Annotations } from '../components/annotations';
import { useField } from '../forms/form-context';
import { foldName } from '../text/fold-name';
import { TextsField } from './basic-fields';
import { MoreFields } from './field-layout';

type FieldValue = Annotations['fields'][string];

export interface AnnotationValues {
  tags: string[];
  sources: string[];
  /** A removed field stays, as null, which is how a PATCH removes it. */
  fields: Record<string, FieldValue | null>;
}

export function toAnnotationValues(stored?: Annotations): AnnotationValues {
  return { tags: stored?.tags ?? [], sources: stored?.sources ?? [], fields: stored?.fields ?? {} };
}

/** The fields of `AnnotationValues`, folded away. */
export function AnnotationFields(): ReactNode {
  return (
    <MoreFields title="Tags, sources and your own fields">
      <TextsField name="tags" label="Tags" description="Press Enter after each." />
      <TextsField name="sources" label="Sources" description="How it is known. Enter after each." />
      <OwnFields />
    </MoreFields>
  );
}

function OwnFields(): ReactNode {
  const { value: fields, onChange, errors } = useField<AnnotationValues['fields']>('fields');
  const [newName, setNewName] = useState('');
  const shown = Object.entries(fields).filter(([, value]) => value !== null);

  const add = (): void => {
    const isNew = shown.every(([name]) => foldName(name) !== foldName(newName));
    if (newName.trim() && isNew) onChange({ ...fields, [newName.trim()]: '' });
    setNewName('');
  };

  return (
    <Fieldset legend="Your own fields">
      <Stack gap="xs">
        {shown.map(([name, value]) => (
          <Group key={name} align="end" wrap="nowrap">
            <TextInput
              flex={1}
              label={name}
              value={String(value)}
              onChange={({ target }) => onChange({ ...fields, [name]: readValue(target.value) })}
              error={errors[`fields.${name}`]}
            />
            <ActionIcon
              variant="default"
              size="input-md"
              aria-label={`Remove the field ${name}`}
              onClick={() => onChange({ ...fields, [name]: null })}
            >
              <Trash2 size="1em" aria-hidden />
            </ActionIcon>
          </Group>
        ))}
        <TextInput
          label="Name of a new field"
          description="Such as “Played by”. Press Enter to add it."
          value={newName}
          onChange={({ target }) => setNewName(target.value)}
          onBlur={add}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
          error={errors.fields}
        />
      </Stack>
    </Fieldset>
  );
}

/** Text becomes a number or a boolean only if that is written the same, so `007` stays as typed. */
function readValue(text: string): FieldValue {
  if (text === 'true' || text === 'false') return text === 'true';
  const number = Number(text);
  return String(number) === text && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : text;
}
