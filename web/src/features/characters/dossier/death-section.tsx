import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { RecordLink } from '../../../campaign/links';
import { useRead } from '../../../campaign/queries';
import { Section } from '../../../components/page';
import { RevealButton, SecretMark } from '../../../components/secret-mark';
import { Prose } from '../../../prose/prose';
import { toLabel } from '../../../text/words';
import { MANNERS } from '../../deeds/deed-words';
import { DateAndPlace } from './date-and-place';
import { revealDeed } from './reveal';

type Character = Schemas['Character'];
type Death = Schemas['DeathSummary'] & { uncertain: boolean };

/** How a life ended. The lineage section says where the Quickening is. */
export function DeathSection({ character }: { character: Character }): ReactNode {
  const { asOf } = useCampaign();
  const { id, died, status, possibleStatus } = character;
  const hasVanished = status === 'vanished';
  // One who has vanished has no `died`, and their last deed is the latest of these.
  const query = { character: id, manner: 'vanished', sort: '-date', asOf } as const;
  const vanishings = useRead('/deaths', { query }, { enabled: hasVanished });
  if (!died && !hasVanished) return null;
  const death = died ?? vanishings.data?.items.find((one) => one.character.id === id);
  return (
    <Section title={died ? 'Death' : 'Vanishing'}>
      {death && <DeathAccount death={{ ...death, uncertain: possibleStatus !== null }} />}
    </Section>
  );
}

function DeathAccount({ death }: { death: Death }): ReactNode {
  const { campaign, may } = useCampaign();
  const { id, kind, manner, cause, killer } = death;
  const isReadable = kind !== 'action' || may.seesSecrets || campaign.openSheets;
  const deed = useRead('/deeds/{deed}', { path: { deed: id } }, { enabled: isReadable }).data;
  const isVictorUnknown = manner === 'beheaded' && deed?.kind === 'beheading' && deed.victorUnknown;
  const killerSecrecy = deed &&
    'victorVisibility' in deed && { ...deed, visibility: deed.victorVisibility };
  return (
    <>
      <p>
        {killer && manner === 'other' ? 'Killed' : manner === 'other' ? 'Died' : MANNERS[manner]}
        {(killer || isVictorUnknown) && (manner === 'overwhelmed' ? ', killed by ' : ' by ')}
        <RecordLink
          type="character"
          record={killer}
          fallback={isVictorUnknown && 'someone unknown'}
        />
        : <DateAndPlace type={kind} of={death} />.
      </p>
      {cause && manner !== 'beheaded' && <p>Cause: {kind === 'action' ? toLabel(cause) : cause}</p>}
      {deed && (
        <>
          <Prose of={deed} field="notes" />
          <Group gap="xs">
            <SecretMark of={deed} what="Death" />
            <RevealButton compact of={deed} name="The death" reveal={revealDeed(id)} />
            {killerSecrecy && (
              <>
                <SecretMark of={killerSecrecy} what="Killer" />
                <RevealButton
                  compact
                  of={killerSecrecy}
                  name="The killer"
                  reveal={revealDeed(id, 'victorVisibility')}
                />
              </>
            )}
          </Group>
        </>
      )}
    </>
  );
}
