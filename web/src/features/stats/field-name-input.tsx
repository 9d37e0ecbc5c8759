import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';

export interface FieldNameInputProps {
  name: string;
  onChange: (name: string) => void;
}

export function FieldNameInput({ name, onChange }: FieldNameInputProps): ReactNode {
  const apply = useDebouncedCallback(onChange, 300);
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextInput
      label="Field’s name"
      value={typed ?? name}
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
