import { Button } from '@mantine/core';
import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignClient } from '../api/client';
import type { Reference, Reply, Visibility } from '../api/types';
import { useCampaign } from '../campaign/campaign-context';
import { useAudience } from '../campaign/use-audience';
import { useSave } from '../forms/use-save';
import { joinWords } from '../text/words';
import { SECRET_LEVELS } from './secret-icon';
import { Stamp } from './stamp';

export interface Secrecy {
  visibility: Visibility;
  knownTo?: readonly Reference[];
}

export interface SecretMarkProps {
  /** With an `id`, it is marked also if it is hidden only along with something else. */
  of: Partial<Secrecy> & { id?: string };
  /** The part that is secret, if not the whole. */
  what?: string;
}

/** Marks something that not everyone sees, and says who does. It shows nothing for what is public. */
export function SecretMark({ of, what }: SecretMarkProps): ReactNode {
  const { id, visibility = 'public', knownTo } = of;
  const isPart = what !== undefined && of.visibility !== undefined;
  const audience = useAudience(visibility === 'storyteller' || isPart ? undefined : id);
  const shown = audience === 'public' ? visibility : audience;
  if (shown === 'public') return null;
  const level = SECRET_LEVELS[shown];
  const names = (shown === visibility && knownTo?.map(({ name }) => name)) || [];
  return (
    <Stamp tone="secret">
      <EyeOff size="1.1em" aria-hidden />
      {what ? `${what}: ${level}` : level}
      {names.length > 0 && `, known to ${joinWords(names)}`}
    </Stamp>
  );
}

export interface RevealButtonProps {
  of: Secrecy;
  /** What is revealed, as the start of a sentence: "Methos", "The victor". */
  name: string;
  label?: string;
  /** A small button, for a row of a list. */
  compact?: boolean;
  /** Makes it public. */
  reveal: (api: CampaignClient) => Promise<Reply<unknown>>;
}

/** Offers the Storyteller to make a secret public in one step, which Undo takes back. */
export function RevealButton({ of, name, label, compact, reveal }: RevealButtonProps): ReactNode {
  const { may } = useCampaign();
  const saving = useSave({ send: reveal, saved: () => `${name} is revealed.` });
  if (!may.manage || of.visibility === 'public') return null;
  return (
    <Button
      variant="default"
      size={compact ? 'compact-sm' : undefined}
      leftSection={<Eye size="1em" aria-hidden />}
      aria-label={label ?? `Reveal ${name}`}
      loading={saving.isPending}
      onClick={() => saving.mutate()}
    >
      {label ?? 'Reveal'}
    </Button>
  );
}
