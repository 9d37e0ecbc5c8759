import { Button, Checkbox, TagsInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { kindOf, labelOf, membersOf, schemaOfMember, type JsonSchema } from '../json-schema';
import { toWords } from '../value-words';
import {
  errorIn,
  fallbackOf,
  inputPropsOf,
  SUGGESTING,
  useSuggestions,
  type CompoundProps,
  type ControlProps,
} from './control';
import classes from './controls.module.css';
import { Frame, RemoveButton } from './frame';

/** A list is stated whole, so the first edit starts from the fallback's items. */
function itemsOf(props: ControlProps): unknown[] {
  const items = props.value ?? fallbackOf(props);
  return Array.isArray(items) ? items : [];
}

export function ListControl({ Member, ...props }: CompoundProps): ReactNode {
  const { schema, label = 'the list', onChange, path, errors } = props;
  const item = schemaOfMember(schema, '');
  const kind = kindOf(item);
  if (kind === 'choice') return <Choices {...props} />;
  if (kind === 'text' && !item['x-character']) return <Names {...props} />;

  const items = itemsOf(props);
  const blank = kind === 'group' ? {} : null;
  return (
    <Frame of={props} members={Object.keys(items)}>
      {items.map((value, index) => (
        <div key={index} className={classes.item}>
          <Item summary={kind === 'group' && summarise(value, item)}>
            <Member
              schema={item}
              label={kind === 'group' ? undefined : `${label}, ${index + 1}`}
              value={value ?? undefined}
              onChange={(next) => onChange(items.with(index, next ?? blank))}
              path={`${path}.${index}`}
              errors={errors}
            />
          </Item>
          <RemoveButton
            name={`item ${index + 1} of ${label}`}
            onClick={() => onChange(items.toSpliced(index, 1))}
          />
        </div>
      ))}
      {items.length < (schema.maxItems ?? Infinity) && (
        <Button
          variant="default"
          size="compact-md"
          leftSection={<Plus size="1em" aria-hidden />}
          aria-label={`Add to ${label}`}
          onClick={() => onChange([...items, blank])}
        >
          Add
        </Button>
      )}
    </Frame>
  );
}

/** An item's first text, such as its name. A character's slug is not for reading. */
function summarise(item: unknown, schema: JsonSchema): string {
  const [key = '', text] =
    membersOf(item).find(
      ([key, value]) => typeof value === 'string' && !schemaOfMember(schema, key)['x-character'],
    ) ?? [];
  const field = schemaOfMember(schema, key);
  return toWords(text, field, field['x-labels'] ?? {});
}

/** An item of several fields that has a name starts folded, so that a long list can be surveyed. */
function Item({ summary, children }: { summary: string | false; children: ReactNode }): ReactNode {
  const [startsOpen] = useState(!summary);
  if (summary === false) return children;
  return (
    <details open={startsOpen}>
      <summary>{summary || 'New'}</summary>
      {children}
    </details>
  );
}

function Choices(props: ControlProps): ReactNode {
  const item = schemaOfMember(props.schema, '');
  const items = itemsOf(props);
  return (
    <Frame of={props} members={[]}>
      <div className={classes.choices}>
        {item.enum?.map((choice) => (
          <Checkbox
            key={String(choice)}
            label={labelOf(choice, item['x-labels'])}
            checked={items.includes(choice)}
            onChange={({ target }) =>
              props.onChange(
                target.checked ? [...items, choice] : items.filter((one) => one !== choice),
              )
            }
          />
        ))}
      </div>
    </Frame>
  );
}

function Names(props: ControlProps): ReactNode {
  const names = useSuggestions(props.schema);
  const items = itemsOf(props);
  // Typing does not open a TagsInput's suggestions by itself.
  const [isOpen, setOpen] = useState(false);
  return (
    <TagsInput
      {...inputPropsOf(props)}
      {...SUGGESTING}
      className={classes.wide}
      error={errorIn(props)}
      placeholder="Press Enter after each"
      data={items.length < (props.schema.maxItems ?? Infinity) ? names : []}
      dropdownOpened={isOpen}
      onSearchChange={(typed) => setOpen(typed !== '')}
      onDropdownOpen={() => setOpen(true)}
      onDropdownClose={() => setOpen(false)}
      splitChars={[]}
      allowDuplicates
      value={items.map(String)}
      onChange={props.onChange}
    />
  );
}
