import { Children, type ReactNode } from 'react';
import classes from './facts.module.css';

/** Labelled values, in as many columns as fit. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className={classes.facts}>{children}</dl>;
}

/** One of `Facts`. It is left out if it has no value. */
export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  if (Children.toArray(children).every((child) => child === '')) return null;
  return (
    <div>
      <dt className="label">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
