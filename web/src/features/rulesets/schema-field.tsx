import { useMemo, type ReactNode } from 'react';
import { useField } from '../../forms/form-context';
import classes from './controls/controls.module.css';
import { SchemaControl } from './controls/schema-control';
import { fieldsOf, kindOf, titleOf, toPlainSchema } from './json-schema';

export interface SchemaFieldProps {
  /** The value's path in the form, which is also its path in the request. */
  name: string;
  /** A JSON Schema from a ruleset. */
  schema: object;
  /** Without one, the fields of an object stand in the form with no frame. */
  label?: string;
  required?: boolean;
}

/**
 * A control for any value that a ruleset describes. What the user leaves alone or empties is left out
 * of the value, so a PATCH needs `toMergePatch`.
 */
export function SchemaField({ name, schema, label, required }: SchemaFieldProps): ReactNode {
  const plain = useMemo(() => toPlainSchema(schema), [schema]);
  const { value, onChange, errors } = useField<unknown>(name, required);
  const emptied = kindOf(plain) === 'group' && label === undefined ? {} : undefined;
  return (
    <SchemaControl
      schema={plain}
      label={label}
      required={required}
      value={value ?? undefined}
      onChange={(next) => onChange(next ?? emptied)}
      path={name}
      errors={errors}
    />
  );
}

export interface SchemaFieldsProps {
  schema: object;
  /** The fields that are not to be offered. */
  omit?: readonly string[];
}

/** An object's fields as fields of the form itself, for an input that stands beside the request's own. */
export function SchemaFields({ schema, omit = [] }: SchemaFieldsProps): ReactNode {
  const plain = useMemo(() => toPlainSchema(schema), [schema]);
  const fields = fieldsOf(plain).filter(([key]) => !omit.includes(key));
  if (fields.length === 0) return null;
  return (
    <div className={classes.grid}>
      {fields.map(([key, field]) => (
        <SchemaField
          key={key}
          name={key}
          schema={field}
          label={titleOf(key, field)}
          required={plain.required?.includes(key)}
        />
      ))}
    </div>
  );
}
