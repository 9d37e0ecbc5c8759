import type { ReactNode } from 'react';
import { formatNumber } from '../../text/words';
import classes from './bar.module.css';

export interface BarProps {
  title: string;
  value: number;
  max: number;
  /** Whether a value above the maximum is a fault, as in a budget. */
  warnsOver?: boolean;
}

/** Up to this maximum, the bar has a notch for each point. */
const MAX_NOTCHED = 30;

/** A number out of its maximum. The words say all that the bar does. */
export function Bar({ title, value, max, warnsOver }: BarProps): ReactNode {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : Number(value > 0);
  const notches = max > 0 && max <= MAX_NOTCHED ? max : 1;
  const isOver = warnsOver && value > max;
  return (
    <div className={classes.bar} data-over={isOver || undefined}>
      <span className="label">{title}</span>{' '}
      <span className={classes.figures}>
        <strong>{formatNumber(value)}</strong> of {formatNumber(max)}
      </span>
      <span
        className={classes.track}
        style={{ '--share': share, '--notches': notches } as object}
      />
    </div>
  );
}
