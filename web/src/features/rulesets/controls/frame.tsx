import { ActionIcon, Fieldset, Input } from '@mantine/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { isWithin } from '../../../forms/field-errors';
import { descriptionOf } from '../json-schema';
import type { ControlProps } from './control';
import classes from './controls.module.css';

export interface FrameProps {
  of: ControlProps;
  /** The keys of the members on screen, which show their own errors. */
  members: readonly string[];
  children: ReactNode;
}

/** The heading of a group, list or map, with the errors that none of its members shows. */
export function Frame({ of, members, children }: FrameProps): ReactNode {
  const { schema, label, path, errors } = of;
  const description = label && descriptionOf(schema);
  const messages = Object.entries(errors).filter(
    ([at]) => isWithin(at, path) && !members.some((key) => isWithin(at, `${path}.${key}`)),
  );
  const body = (
    <>
      {description && (
        <Input.Description size="md" mb="xs">
          {description}
        </Input.Description>
      )}
      {children}
      {messages.map(([at, message]) => (
        <Input.Error key={at} role="alert">
          {message}
        </Input.Error>
      ))}
    </>
  );
  if (!label) return <div className={classes.wide}>{body}</div>;
  return (
    <Fieldset legend={label} className={classes.wide}>
      {body}
    </Fieldset>
  );
}

export function RemoveButton({ name, onClick }: { name: string; onClick: () => void }): ReactNode {
  return (
    <ActionIcon
      variant="subtle"
      className={classes.remove}
      aria-label={`Remove ${name}`}
      onClick={onClick}
    >
      <X size="1em" aria-hidden />
    </ActionIcon>
  );
}
