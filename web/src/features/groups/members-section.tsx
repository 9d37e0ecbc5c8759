import { Button, Center, Group } from '@mantine/core';
import { useMemo, useState, type ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink } from '../../campaign/links';
import { useParameter } from '../../campaign/view';
import { Filters, TextFilter } from '../../components/filters';
import { Empty, Section } from '../../components/page';
import { SecretMark } from '../../components/secret-mark';
import { Stamp } from '../../components/stamp';
import { formatNumber, formatPeriod } from '../../text/words';
import { AddMemberButton, MemberActions, RevealMemberButton } from './member-actions';
import { findMembers, toMemberships, type Member } from './members';

const PAGE_SIZE = 50;
const FEW = 10;

/** A group's reply has all of its members, who may be thousands, so they are found and paged here. */
export function MembersSection({ group }: { group: Schemas['Group'] }): ReactNode {
  const { asOf, may } = useCampaign();
  const [text = ''] = useParameter('member');
  const [count, setCount] = useState(PAGE_SIZE);
  const found = useMemo(() => toMemberships(findMembers(group.members, text)), [group, text]);
  const shown = found.slice(0, count);
  const none = asOf ? 'Nobody is a member at this date.' : 'Nobody is a member yet.';
  return (
    <Section title="Members" actions={may.manage && <AddMemberButton group={group} />}>
      {(group.memberCount > FEW || text) && (
        <Filters>
          <TextFilter name="member" label="Name or role" />
        </Filters>
      )}
      <div role="status">
        {found.length === 0 && <Empty>{text ? 'No member matches.' : none}</Empty>}
      </div>
      <ul className="rows">
        {shown.map(({ character, periods }) => (
          <li key={character.id}>
            <Group justify="space-between" align="start" gap="xs">
              <div>
                <RecordLink type="character" record={character} />
              </div>
              {may.manage && <MemberActions group={group} character={character} />}
            </Group>
            {periods.map((member, index) => (
              <Period key={index} group={group} member={member} />
            ))}
          </li>
        ))}
      </ul>
      {found.length > count && (
        <Center mt="md">
          <Button variant="default" onClick={() => setCount(count + PAGE_SIZE)}>
            Show more ({formatNumber(found.length - count)} left)
          </Button>
        </Center>
      )}
    </Section>
  );
}

function Period({ group, member }: { group: Reference; member: Member }): ReactNode {
  const { role, from, to, tense, uncertain, visibility } = member;
  // With a date chosen, an end that lies ahead is not yet known.
  const dates = formatPeriod(from, tense === 'current' && !uncertain ? null : to);
  return (
    <div>
      <span className="faint">{[role, dates].filter(Boolean).join(', ')}</span>{' '}
      {uncertain && <Stamp tone="warning">Perhaps a member</Stamp>}{' '}
      <SecretMark of={member} what="Membership" />{' '}
      {visibility !== 'public' && <RevealMemberButton group={group} member={member} />}
    </div>
  );
}
