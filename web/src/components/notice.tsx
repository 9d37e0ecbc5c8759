import type { ReactNode } from 'react';
import classes from './notice.module.css';

export interface NoticeProps {
  title?: string;
  /** An `error` is announced at once by a screen reader. */
  tone?: 'info' | 'warning' | 'error';
  children?: ReactNode;
}

export function Notice({ title, tone = 'info', children }: NoticeProps): ReactNode {
  return (
    <div className={classes.notice} data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      {title && <p className={classes.title}>{title}</p>}
      {children}
    </div>
  );
}
