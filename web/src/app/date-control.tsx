import { useThrottledCallback } from '@mantine/hooks';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { problemOf } from '../api/api-error';
import { useCampaign } from '../campaign/campaign-context';
import { useRead } from '../campaign/queries';
import { useSetParameters } from '../campaign/view';
import { dateReadingQuery } from '../fields/date-reading';
import { describeReading } from '../text/describe-reading';
import { formatYear } from '../text/words';
import classes from './date-control.module.css';
import layout from './layout.module.css';

const SLIDE_INTERVAL_MS = 250;

/** Sets `?asOf=`, which every page of the campaign follows. */
export function DateControl(): ReactNode {
  const { asOf } = useCampaign();
  const setParameters = useSetParameters();
  const queryClient = useQueryClient();
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string>();
  const reading = useQuery({ ...dateReadingQuery(asOf ?? ''), enabled: asOf !== undefined });

  const show = (date: string | null): void => {
    setParameters({ asOf: date });
    setTyped(null);
    setError(undefined);
  };

  /** Text that is no date stays in the box, and leaves the page as it is. */
  const showTyped = async (): Promise<void> => {
    const text = typed?.trim();
    if (text === undefined) return;
    try {
      if (text) await queryClient.fetchQuery(dateReadingQuery(text));
      show(text);
    } catch (failure) {
      setError(problemOf(failure)?.errors?.[0]?.detail ?? (failure as Error).message);
    }
  };

  const isReworded = reading.data && reading.data.label !== asOf;
  return (
    <form
      className={classes.control}
      onSubmit={(event) => {
        event.preventDefault();
        void showTyped();
      }}
    >
      <label htmlFor={id}>As of</label>
      <input
        id={id}
        className={classes.text}
        placeholder="Now"
        autoComplete="off"
        enterKeyHint="go"
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-note`}
        value={typed ?? asOf ?? ''}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => void showTyped()}
      />
      <YearSlider year={asOf ? reading.data?.year : null} onChange={show} />
      <button
        type="button"
        className={layout.link}
        aria-label="Clear the date"
        disabled={!asOf}
        onClick={() => show(null)}
      >
        <X size="1.1em" aria-hidden />
      </button>
      <p id={`${id}-note`} className={classes.note} role="status">
        {error ?? (isReworded && describeReading(reading.data))}
      </p>
    </form>
  );
}

interface YearSliderProps {
  /** Null for no date, which is one step beyond the campaign's last year. */
  year: number | null | undefined;
  onChange: (date: string | null) => void;
}

function YearSlider({ year, onChange }: YearSliderProps): ReactNode {
  const span = useRead('/span', {}).data;
  const report = useThrottledCallback(onChange, SLIDE_INTERVAL_MS);
  // The address follows the slider at intervals, so until it loses focus the slider keeps its own position.
  const [position, setPosition] = useState<number | null>(null);
  const [first, last] = [span?.first?.year, span?.last?.year];
  if (first == null || last == null) return <span className={classes.slider} />;

  const now = Math.floor(last) + 1;
  const value = position ?? Math.floor(year ?? now);
  return (
    <input
      type="range"
      className={classes.slider}
      aria-label="Year"
      aria-valuetext={value >= now ? 'Now' : formatYear(value)}
      min={Math.floor(first)}
      max={now}
      value={value}
      onChange={({ target: { valueAsNumber } }) => {
        setPosition(valueAsNumber);
        report(valueAsNumber === now ? null : formatYear(valueAsNumber));
      }}
      onBlur={() => setPosition(null)}
    />
  );
}
