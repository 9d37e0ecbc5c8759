import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAudience } from '../campaign/use-audience';

export const SECRET_LEVELS = { watchers: 'Watchers only', storyteller: 'Secret' };

/** Follows a link within a sentence, if what it leads to is hidden from someone. */
export function SecretIcon({ id }: { id: string }): ReactNode {
  const audience = useAudience(id);
  if (audience === 'public') return null;
  const words = SECRET_LEVELS[audience];
  return (
    <span role="img" aria-label={words} title={words}>
      {'\u00A0'}
      <EyeOff size="0.85em" color="var(--secret)" aria-hidden />
    </span>
  );
}
