import { uniqBy, upperFirst } from 'es-toolkit';
import { createContext, use, type ReactNode } from 'react';
import { isWithin, type FieldErrors } from '../../../forms/field-errors';
import { foldName } from '../../../text/fold-name';
import { descriptionOf, memberOf, membersOf, type JsonSchema } from '../json-schema';

export interface ControlProps {
  schema: JsonSchema;
  label?: string;
  required?: boolean;
  /** Undefined while nothing is stated. */
  value: unknown;
  /** What holds while nothing is stated, if not the schema's default. */
  fallback?: unknown;
  onChange: (value: unknown) => void;
  /** Where `errors` has the value's messages. It is never split, since a trait's name may hold dots. */
  path: string;
  errors: FieldErrors;
}

export interface CompoundProps extends ControlProps {
  /** The control of a member. It is passed in, so that the controls do not import each other in a circle. */
  Member: (props: ControlProps) => ReactNode;
}

/** The sheet of the character whom a form is about, whose names a text box may offer. */
export const SheetContext = createContext<object | null>(null);

/** A list of suggestions that covers no error message when its box takes the focus, and needs no scrolling. */
export const SUGGESTING = { size: 'md', openOnFocus: false, limit: 9, withScrollArea: false };

export function useSuggestions(schema: JsonSchema): string[] {
  const sheet = use(SheetContext);
  const onSheet = (schema['x-names-from'] ?? []).flatMap((field) => {
    const value = memberOf(sheet, field);
    if (!Array.isArray(value)) return membersOf(value).map(([name]) => name);
    return value.map((item: unknown) => String(memberOf(item, 'name') ?? item));
  });
  return uniqBy([...onSheet, ...(schema['x-suggestions'] ?? [])].map(upperFirst), foldName);
}

/** The message about the value or any part of it. */
export function errorIn({ path, errors }: ControlProps): string | undefined {
  return Object.entries(errors).find(([at]) => isWithin(at, path))?.[1];
}

/** What every Mantine input takes. */
export function inputPropsOf(props: ControlProps): {
  label?: string;
  description?: string;
  required?: boolean;
  error?: string;
} {
  const { schema, label, required, path, errors } = props;
  return { label, required, description: descriptionOf(schema), error: errors[path] };
}

export function fallbackOf({ fallback, schema }: ControlProps): unknown {
  return fallback ?? schema.default;
}
