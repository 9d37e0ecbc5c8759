import type { ReactNode } from 'react';
import classes from './stamp.module.css';

export interface StampProps {
  tone?: 'plain' | 'living' | 'grave' | 'warning' | 'secret';
  children: ReactNode;
}

/** A short status in a frame, such as "Alive" or "Holy ground". */
export function Stamp({ tone = 'plain', children }: StampProps): ReactNode {
  return (
    <span className={classes.stamp} data-tone={tone}>
      {children}
    </span>
  );
}
