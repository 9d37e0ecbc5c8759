import { createContext, type ReactNode } from 'react';
import { isWithin, type FieldErrors } from '../../../forms/field-errors';
import { descriptionOf, type JsonSchema } from '../json-schema';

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

/** Names that a text box offers as the user types, such as the traits on a sheet. */
export const SuggestionsContext = createContext<readonly string[]>([]);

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
