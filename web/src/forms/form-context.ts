import { get } from 'es-toolkit/compat';
import { createContext, use, useEffect } from 'react';
import { isWithin, type FieldErrors } from './field-errors';
import type { DraftForm } from './use-draft-form';

export interface FormScope {
  form: DraftForm<Record<string, unknown>>;
  /** Each field on screen, by its path, and whether it is required. */
  fields: Map<string, boolean>;
}

export interface Field<Value> {
  value: Value;
  onChange: (value: Value) => void;
  /** The message about the field, or else the first about a part of it. */
  error: string | undefined;
  /** All the messages about the field and its parts, by their whole paths. */
  errors: FieldErrors;
}

export const FormContext = createContext<FormScope | null>(null);

function useFormScope(): FormScope {
  const scope = use(FormContext);
  if (!scope) throw new Error('A field needs a Form around it.');
  return scope;
}

/** The enclosing form, for a part of it that depends on other fields. */
export function useFormState<Values extends object>(): DraftForm<Values> {
  return useFormScope().form as unknown as DraftForm<Values>;
}

/** Connects a control to the enclosing form. `name` is a path, such as `aliases.0.from`. */
export function useField<Value>(name: string, required = false): Field<Value> {
  const { form, fields } = useFormScope();
  useEffect(() => {
    fields.set(name, required);
    return () => void fields.delete(name);
  }, [fields, name, required]);

  const own = Object.entries(form.state.errors as FieldErrors).filter(([path]) =>
    isWithin(path, name),
  );
  const errors = Object.fromEntries(own);
  return {
    value: get(form.state.values, name) as Value,
    onChange: (value) => {
      form.state.setFieldValue(name, value);
      for (const [path] of own) form.state.clearFieldError(path);
    },
    error: errors[name] ?? own[0]?.[1],
    errors,
  };
}
