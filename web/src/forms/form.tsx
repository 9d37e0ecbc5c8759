import { Button, Group, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { get } from 'es-toolkit/compat';
import { use, useEffect, useRef, useState, type ReactNode } from 'react';
import { problemOf } from '../api/api-error';
import { Notice } from '../components/notice';
import { ProblemNotice } from '../components/problem-notice';
import { CloseDialogContext } from './dialog';
import { InvalidFields, isWithin, toFieldErrors, type FieldErrors } from './field-errors';
import { FormContext, type FormScope } from './form-context';
import classes from './form.module.css';
import type { DraftForm } from './use-draft-form';

export interface FormProps<Values extends object, Data> {
  form: DraftForm<Values>;
  submit: () => Promise<Data>;
  submitLabel?: string;
  /** The heading of a refusal. */
  failureTitle?: string;
  /** Runs once the draft is gone and the form's dialog is closed. */
  onSaved?: (data: Data) => unknown;
  children: ReactNode;
}

/** Lays out fields, submits them, and shows a refusal beside the fields at fault. */
export function Form<Values extends object, Data>({
  form,
  submit,
  submitLabel = 'Save',
  failureTitle = 'Not saved',
  onSaved,
  children,
}: FormProps<Values, Data>): ReactNode {
  const closeDialog = use(CloseDialogContext);
  const element = useRef<HTMLFormElement>(null);
  const [fields] = useState(() => new Map<string, boolean>());

  const saving = useMutation({
    mutationFn: () => {
      assertFilledIn(form.state.getValues(), fields);
      return submit();
    },
    onError: (error) => form.state.setErrors(fieldErrorsOf(error)),
    onSuccess: async (data) => {
      form.discard();
      await closeDialog?.();
      await onSaved?.(data);
    },
  });
  useEffect(() => {
    if (saving.error && element.current) showFirstError(element.current);
  }, [saving.error]);

  return (
    <FormContext value={{ form, fields } as unknown as FormScope}>
      <form
        ref={element}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          // React sends a dialog's events up to a form that opened it.
          event.stopPropagation();
          if (!saving.isPending) saving.mutate();
        }}
      >
        {form.isRestored && (
          <Notice>
            What you typed earlier is back.{' '}
            <Button variant="default" size="compact-sm" onClick={form.discard}>
              Discard it
            </Button>
          </Notice>
        )}
        <Stack gap="md">{children}</Stack>
        {saving.error && (
          <Refusal title={failureTitle} error={saving.error} fields={[...fields.keys()]} />
        )}
        <Group
          justify="end"
          className={classes.buttons}
          data-in-dialog={closeDialog ? '' : undefined}
        >
          {closeDialog && (
            <Button variant="default" onClick={() => void closeDialog()}>
              Cancel
            </Button>
          )}
          <Button type="submit" loading={saving.isPending}>
            {submitLabel}
          </Button>
        </Group>
      </form>
    </FormContext>
  );
}

/** Repeats only the messages that no field on screen shows. */
function Refusal(props: { title: string; error: Error; fields: string[] }): ReactNode {
  const { title, error, fields } = props;
  const errors = Object.entries(fieldErrorsOf(error));
  const unplaced = errors.filter(([path]) => !fields.some((field) => isWithin(path, field)));
  const detail = unplaced.map(([, message]) => message).join(' ') || 'See the marked fields.';
  return (
    <ProblemNotice
      error={error}
      title={title}
      detail={errors.length > 0 ? <p>{detail}</p> : undefined}
    />
  );
}

function fieldErrorsOf(error: Error): FieldErrors {
  if (error instanceof InvalidFields) return error.errors;
  return toFieldErrors(problemOf(error)?.errors ?? []);
}

function assertFilledIn(values: object, fields: Map<string, boolean>): void {
  const isEmpty = (value: unknown): boolean =>
    value == null || (typeof value === 'string' && value.trim() === '');
  const empty = [...fields].filter(([name, required]) => required && isEmpty(get(values, name)));
  if (empty.length === 0) return;
  throw new InvalidFields(Object.fromEntries(empty.map(([name]) => [name, 'Fill this in.'])));
}

function showFirstError(form: HTMLFormElement): void {
  const invalid = [...form.querySelectorAll<HTMLElement>('[aria-invalid="true"]')];
  for (const field of invalid) field.closest('details')?.setAttribute('open', '');
  const first = invalid[0] ?? [...form.querySelectorAll<HTMLElement>('[role="alert"]')].at(-1);
  first?.focus();
  first?.scrollIntoView({ block: 'center' });
}
