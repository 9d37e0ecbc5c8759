import type { Schemas } from '../../api/types';

type Life = Schemas['Life'];

export interface LifeSecret {
  /** Left out if it is the character who is secret. */
  what?: string;
  visibility: Life['visibility'];
}

/** "1518 – 1985", "born 1518", "died 1985". */
export function describeYears({ born, died, status, presumed, mayBeUnborn }: Life): string {
  if (mayBeUnborn) return 'perhaps not yet born';
  const [start, end] = [born, died?.date].map((date) => (date?.year == null ? '' : date.label));
  if (start && end) return `${start} – ${end}`;
  const fate = presumed ? 'presumed dead' : status === 'unborn' ? 'not yet born' : status;
  const ending = end ? `died ${end}` : status === 'alive' ? '' : fate;
  return [start && `born ${start}`, ending].filter(Boolean).join(', ');
}

/** What is secret about the character themselves. */
export function secretsOf({ visibility, kindVisibility }: Life): LifeSecret[] {
  return [{ visibility }, { what: 'True kind', visibility: kindVisibility }].filter(
    (secret) => secret.visibility !== 'public',
  );
}
