import { Autocomplete, Button } from '@mantine/core';
import { upperFirst } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { Picker } from '../../../fields/picker';
import { isReference } from '../../../forms/form-values';
import { foldName } from '../../../text/fold-name';
import { kindOf, membersOf, schemaOfMember, withMember, type JsonSchema } from '../json-schema';
import { useCharacter } from './character-control';
import { fallbackOf, SUGGESTING, useSuggestions, type CompoundProps } from './control';
import classes from './controls.module.css';
import { Frame, RemoveButton } from './frame';

/** Values by names that the user chooses, as traits are. It is stated whole, like a list. */
export function MapControl({ Member, ...props }: CompoundProps): ReactNode {
  const { schema, label = 'the list', onChange, path, errors } = props;
  const map = props.value ?? fallbackOf(props);
  const members = membersOf(map);
  const names = members.map(([name]) => name);
  const member = schemaOfMember(schema, '');
  const isOfCharacters = schema.propertyNames?.['x-character'] === true;
  const isNew = (name: string): boolean => names.every((one) => foldName(one) !== foldName(name));
  const add = (name: string): void => {
    if (name && isNew(name)) onChange(withMember(map, name, firstValueOf(member)));
  };
  const suggestions = [
    ...useSuggestions(schema),
    ...(schema.propertyNames?.enum?.map(String) ?? []),
  ];

  return (
    <Frame of={props} members={names}>
      <div className={isOfCharacters ? undefined : classes.grid}>
        {members.map(([name, value]) => (
          <Entry
            key={name}
            name={name}
            isCharacter={isOfCharacters}
            onRemove={() => onChange(withMember(map, name, undefined))}
          >
            {(title) => (
              <Member
                schema={member}
                label={title}
                value={value ?? undefined}
                // An emptied box keeps its row, as null.
                onChange={(next) => onChange(withMember(map, name, next ?? null))}
                path={`${path}.${name}`}
                errors={errors}
              />
            )}
          </Entry>
        ))}
      </div>
      {isOfCharacters ? (
        <NewCharacter label={`Add to ${label}`} onAdd={add} />
      ) : (
        <NewName label={`Add to ${label}`} suggestions={suggestions.filter(isNew)} onAdd={add} />
      )}
    </Frame>
  );
}

function firstValueOf(schema: JsonSchema): unknown {
  const kind = kindOf(schema);
  if (kind === 'number') return Math.max(1, schema.minimum ?? 1);
  if (kind === 'list') return [];
  return kind === 'group' || kind === 'map' ? {} : null;
}

interface EntryProps {
  name: string;
  isCharacter: boolean;
  onRemove: () => void;
  children: (title: string) => ReactNode;
}

function Entry({ isCharacter, ...props }: EntryProps): ReactNode {
  return isCharacter ? (
    <CharacterEntry {...props} />
  ) : (
    <Row {...props} name={upperFirst(props.name)} />
  );
}

function CharacterEntry(props: Omit<EntryProps, 'isCharacter'>): ReactNode {
  const character = useCharacter(props.name);
  return <Row {...props} name={isReference(character) ? character.name : props.name} />;
}

function Row({ name, onRemove, children }: Omit<EntryProps, 'isCharacter'>): ReactNode {
  return (
    <div className={classes.entry}>
      {children(name)}
      <RemoveButton name={name} onClick={onRemove} />
    </div>
  );
}

interface NewKeyProps {
  label: string;
  onAdd: (name: string) => void;
}

function NewName({
  label,
  suggestions,
  onAdd,
}: NewKeyProps & { suggestions: string[] }): ReactNode {
  const [typed, setTyped] = useState('');
  const add = (): void => {
    onAdd(typed.trim());
    setTyped('');
  };
  return (
    <div className={classes.adder}>
      <Autocomplete
        {...SUGGESTING}
        aria-label={label}
        placeholder="Add by name"
        data={suggestions}
        value={typed}
        onChange={setTyped}
        onBlur={add}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          // With a suggestion highlighted, Enter only puts it in the box.
          if (!event.currentTarget.getAttribute('aria-activedescendant')) add();
        }}
      />
      <Button variant="default" size="md" aria-label={`${label}: the name typed`} onClick={add}>
        Add
      </Button>
    </div>
  );
}

function NewCharacter({ label, onAdd }: NewKeyProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Picker
      type="character"
      canAdd={false}
      aria-label={label}
      value={typed}
      onChange={(picked) => {
        if (isReference(picked)) onAdd(picked.slug);
        setTyped(isReference(picked) ? null : picked);
      }}
    />
  );
}
