import { useInterval } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '../../text/words';
import classes from './import.module.css';
import type { Progress } from './upload';

export interface UploadProgressProps extends Progress {
  /** What the service does once it has the file. */
  stage: string;
}

/** The bytes sent, and after them the time taken, since the service says nothing until it is done. */
export function UploadProgress({ sent, total, stage }: UploadProgressProps): ReactNode {
  const [start] = useState(Date.now);
  const [seconds, setSeconds] = useState(0);
  useInterval(() => setSeconds(Math.round((Date.now() - start) / 1000)), 1000, {
    autoInvoke: true,
  });
  const isSending = sent < total;
  return (
    <div className={classes.progress} data-loading>
      <strong role="status">{isSending ? 'Sending the file' : stage}…</strong>
      {isSending && <progress aria-label="Sent" value={sent} max={total} />}
      <span className="faint">
        {toKilobytes(sent)} of {toKilobytes(total)} kB sent · {seconds} s
      </span>
    </div>
  );
}

function toKilobytes(bytes: number): string {
  return formatNumber(Math.ceil(bytes / 1000));
}
