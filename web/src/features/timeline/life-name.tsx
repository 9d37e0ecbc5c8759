import { VisuallyHidden } from '@mantine/core';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { describeYears, secretsOf } from './life-words';

/** The label of a row, which also says in words what its bar shows. */
export function LifeName({ life }: { life: Schemas['Life'] }): ReactNode {
  const { character, kind, woke } = life;
  const isSecret = secretsOf(life).length > 0;
  const since = woke?.date.year == null ? '' : ` from ${woke.date.label}`;
  const facts = [isSecret && 'secret', describeYears(life), kind + since]
    .filter(Boolean)
    .join(', ');
  return (
    <>
      <CampaignLink
        to={pathOf({ type: 'character', ...character })}
        title={`${character.name}: ${facts}`}
      >
        {character.name}
      </CampaignLink>
      {isSecret && <EyeOff size="1em" aria-hidden />}
      <VisuallyHidden>{facts}</VisuallyHidden>
    </>
  );
}
