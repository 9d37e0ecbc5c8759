import { Button, NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { omit } from 'es-toolkit';
import { Search, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParameter, useSetParameters } from '../campaign/view';
import { toLabel } from '../text/words';
import classes from './filters.module.css';

export interface FiltersProps {
  /** The list's parameters that have no control here. Each that is set gets a button that removes it. */
  others?: Record<string, unknown>;
  children?: ReactNode;
}

/** The controls above a list. Each keeps its value in the address. */
export function Filters({ others = {}, children }: FiltersProps): ReactNode {
  const setParameters = useSetParameters();
  return (
    <search className={classes.filters}>
      {children}
      {Object.entries(omit(others, ['asOf', 'limit'])).map(([name, value]) => {
        const text = `${toLabel(name)}: ${String(value)}`;
        return (
          <Button
            key={name}
            variant="default"
            rightSection={<X size="1em" aria-hidden />}
            aria-label={`Remove the filter ${text}`}
            onClick={() => setParameters({ [name]: null })}
          >
            {text}
          </Button>
        );
      })}
    </search>
  );
}

export function TextFilter({ name = 'q', label }: { name?: string; label: string }): ReactNode {
  const [value, setValue] = useParameter(name);
  const apply = useDebouncedCallback(setValue, 200);
  // The address follows the typing after a pause, so until the box loses focus it keeps its own text.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextInput
      type="search"
      className={classes.text}
      label={label}
      leftSection={<Search size="1em" aria-hidden />}
      value={typed ?? value ?? ''}
      onChange={({ target }) => {
        setTyped(target.value);
        apply(target.value.trim());
      }}
      onBlur={() => {
        apply.flush();
        setTyped(null);
      }}
    />
  );
}

export interface SelectFilterProps {
  name: string;
  label: string;
  /** The label of each value. The empty value stands for no filter. */
  options: Record<string, string>;
}

export function SelectFilter({ name, label, options }: SelectFilterProps): ReactNode {
  const [value, setValue] = useParameter(name);
  return (
    <NativeSelect
      className={classes.select}
      label={label}
      data={Object.entries(options).map(([value, label]) => ({ value, label }))}
      value={value ?? ''}
      onChange={({ target }) => setValue(target.value)}
    />
  );
}
