import {
  Autocomplete,
  Checkbox,
  NativeSelect,
  NumberInput,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { labelOf } from '../json-schema';
import {
  errorIn,
  fallbackOf,
  inputPropsOf,
  SUGGESTING,
  useSuggestions,
  type ControlProps,
} from './control';
import classes from './controls.module.css';

/** A text that may be longer than this gets several lines. */
const LONG_TEXT = 500;

export function ChoiceControl(props: ControlProps): ReactNode {
  const { schema, value, required, onChange } = props;
  const choices = schema.enum ?? [];
  const fallback = fallbackOf(props);
  const data = choices.map((one) => ({
    value: String(one),
    label: labelOf(one, schema['x-labels']),
  }));
  const blank = { value: '', label: required ? 'Choose…' : 'Not stated' };
  return (
    <NativeSelect
      {...inputPropsOf(props)}
      data={fallback === undefined ? [blank, ...data] : data}
      value={toText(value ?? fallback)}
      onChange={({ target }) => onChange(choices.find((one) => String(one) === target.value))}
    />
  );
}

export function FlagControl(props: ControlProps): ReactNode {
  const { value, required, onChange } = props;
  const fallback = fallbackOf(props);
  // A box cannot show that nothing is stated, and a required answer must not be given by default.
  if (required && fallback === undefined) {
    const schema = {
      ...props.schema,
      enum: [true, false],
      'x-labels': { true: 'Yes', false: 'No' },
    };
    return <ChoiceControl {...props} schema={schema} />;
  }
  return (
    <Checkbox
      {...inputPropsOf(props)}
      required={false}
      className={classes.flag}
      checked={(value ?? fallback) === true}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

export function NumberControl(props: ControlProps): ReactNode {
  const { schema, value, onChange } = props;
  return (
    <NumberInput
      {...inputPropsOf(props)}
      rightSection={schema['x-unit']}
      allowDecimal={schema.type === 'number'}
      placeholder={toText(fallbackOf(props))}
      value={typeof value === 'number' ? value : ''}
      onValueChange={({ floatValue }) => floatValue !== value && onChange(floatValue)}
    />
  );
}

export function TextControl(props: ControlProps): ReactNode {
  const { schema, value, onChange } = props;
  const suggestions = useSuggestions(schema);
  const input = {
    ...inputPropsOf(props),
    placeholder: toText(fallbackOf(props)),
    value: toText(value),
  };
  const change = (text: string): void => onChange(text || undefined);
  if ((schema.maxLength ?? 0) > LONG_TEXT)
    return <Textarea {...input} rows={2} onChange={({ target }) => change(target.value)} />;
  if (suggestions.length > 0)
    return <Autocomplete {...input} {...SUGGESTING} data={suggestions} onChange={change} />;
  return (
    <TextInput {...input} autoComplete="off" onChange={({ target }) => change(target.value)} />
  );
}

/** For a value of several possible types. What reads as JSON is sent as that, and anything else as text. */
export function OtherControl(props: ControlProps): ReactNode {
  const { value, onChange } = props;
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextInput
      {...inputPropsOf(props)}
      error={errorIn(props)}
      value={typed ?? toText(value)}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(parseValue(target.value));
      }}
      onBlur={() => setTyped(null)}
    />
  );
}

function toText(value: unknown): string {
  if (value == null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text || undefined;
  }
}
