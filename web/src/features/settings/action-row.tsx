import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './settings.module.css';

/** An item of a list of `.rows`, with its buttons. */
export function ActionRow(props: { actions: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className={classes.row}>
      <div>{props.children}</div>
      <Group gap="xs">{props.actions}</Group>
    </li>
  );
}
