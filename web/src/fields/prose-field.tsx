import { Input, Skeleton } from '@mantine/core';
import { lazy, Suspense, useId, type ReactNode } from 'react';
import { useCampaign } from '../campaign/campaign-context';
import { useField } from '../forms/form-context';
import type { FieldProps } from './basic-fields';

const MarkdownEditor = lazy(() => import('../prose/markdown-editor'));

/** A Markdown text with `[[links]]`. It is null while empty, unless it is required. */
export function ProseField({ name, label, description, required }: FieldProps): ReactNode {
  const { may } = useCampaign();
  const { value, onChange, error } = useField<string | null>(name, required);
  const id = useId();
  const hint = `Markdown. Type [[ to link a name${may.manage ? ', and %% around a secret' : ''}.`;
  return (
    <Input.Wrapper
      id={id}
      label={label}
      labelElement="div"
      description={description ?? hint}
      required={required}
      error={error}
    >
      <Suspense fallback={<Skeleton height="9rem" data-loading />}>
        <MarkdownEditor
          id={id}
          label={label}
          isInvalid={error !== undefined}
          value={value ?? ''}
          onChange={(text) => onChange(required ? text : text || null)}
        />
      </Suspense>
    </Input.Wrapper>
  );
}

/** The form's `storytellerNotes`. */
export function StorytellerNotesField(): ReactNode {
  return (
    <ProseField
      name="storytellerNotes"
      label="Storyteller’s notes"
      description="Only the Storyteller reads these."
    />
  );
}
