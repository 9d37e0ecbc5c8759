import { ActionIcon, Button, Fieldset, Input, Stack } from '@mantine/core';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useField } from '../forms/form-context';
import classes from './field-layout.module.css';

/** Lays form fields out side by side, and wraps them on a narrow screen. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.row}>{children}</div>;
}

export interface MoreFieldsProps {
  title: string;
  open?: boolean;
  /** Runs when the fields are unfolded or folded. */
  onToggle?: () => void;
  children: ReactNode;
}

/** Fields that most users leave alone, folded away. They unfold if one has an error. */
export function MoreFields({ title, open, onToggle, children }: MoreFieldsProps): ReactNode {
  return (
    <details className={classes.more} open={open} onToggle={onToggle}>
      <summary>{title}</summary>
      <Stack gap="md" mt="sm">
        {children}
      </Stack>
    </details>
  );
}

export interface ListFieldProps<Item> {
  name: string;
  label: string;
  /** One item, with its article: "an alias". */
  itemName: string;
  newItem: Item;
  /** The fields of the item at `path`. */
  children: (path: string) => ReactNode;
}

/** A list whose items each have several fields. */
export function ListField<Item>(props: ListFieldProps<Item>): ReactNode {
  const { name, label, itemName, newItem, children } = props;
  const { value, onChange, errors } = useField<Item[]>(name);
  return (
    <Fieldset legend={label}>
      {value.map((_, index) => (
        <div key={index} className={classes.item}>
          <Stack gap="xs">
            {children(`${name}.${index}`)}
            {errors[`${name}.${index}`] && <Input.Error>{errors[`${name}.${index}`]}</Input.Error>}
          </Stack>
          <ActionIcon
            variant="default"
            aria-label={`Remove item ${index + 1} of ${label}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          >
            <Trash2 size="1em" aria-hidden />
          </ActionIcon>
        </div>
      ))}
      {errors[name] && <Input.Error mb="xs">{errors[name]}</Input.Error>}
      <Button
        variant="default"
        size="compact-md"
        leftSection={<Plus size="1em" aria-hidden />}
        onClick={() => onChange([...value, newItem])}
      >
        Add {itemName}
      </Button>
    </Fieldset>
  );
}
