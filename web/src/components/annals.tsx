import type { ReactNode } from 'react';
import classes from './annals.module.css';

/** A list of dated things, along a line. */
export function Annals({ children }: { children: ReactNode }): ReactNode {
  return <ol className={classes.annals}>{children}</ol>;
}

export interface AnnalProps {
  when: ReactNode;
  id?: string;
  children: ReactNode;
}

export function Annal({ when, id, children }: AnnalProps): ReactNode {
  return (
    <li id={id}>
      <div className={classes.when}>{when}</div>
      <div className={classes.what}>{children}</div>
    </li>
  );
}
