import { Input, NumberInput } from '@mantine/core';
import { range } from 'es-toolkit';
import { useId, type ReactNode } from 'react';
import { descriptionOf } from '../json-schema';
import { fallbackOf, type ControlProps } from './control';
import classes from './controls.module.css';

/** A rating as dots to press, beside a box that takes any number and serves the keyboard. */
export function DotsControl(props: ControlProps): ReactNode {
  const { schema, label, value, onChange, path, errors } = props;
  const id = useId();
  const fallback = fallbackOf(props);
  const shown = Number(value ?? fallback ?? 0);
  const note = errors[path] ?? descriptionOf(schema);
  const Note = errors[path] ? Input.Error : Input.Description;
  return (
    <div className={classes.rating} data-unstated={value === undefined || undefined}>
      <label htmlFor={id}>{label}</label>
      <span className={classes.dots} aria-hidden>
        {range(1, (schema['x-dots'] ?? 0) + 1).map((dot) => (
          <span
            key={dot}
            data-filled={dot <= shown || undefined}
            onClick={() => onChange(dot === value ? Math.max(dot - 1, schema.minimum ?? 0) : dot)}
          />
        ))}
      </span>
      <NumberInput
        id={id}
        size="xs"
        classNames={{ input: classes.count }}
        allowDecimal={false}
        placeholder={fallback === undefined ? undefined : String(shown)}
        value={typeof value === 'number' ? value : ''}
        startValue={shown}
        onChange={(next) => onChange(next === '' || next === '-' ? undefined : Number(next))}
        error={errors[path] !== undefined}
        aria-describedby={note && `${id}-note`}
      />
      {note && (
        <Note id={`${id}-note`} className={classes.note}>
          {note}
        </Note>
      )}
    </div>
  );
}
