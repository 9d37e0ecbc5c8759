import { Button, Group } from '@mantine/core';
import { uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useList } from '../../campaign/queries';
import { PagedList } from '../../components/paged-list';
import { ProblemNotice } from '../../components/problem-notice';
import { Stamp } from '../../components/stamp';
import { useSave } from '../../forms/use-save';
import { countOf, formatInstant, joinWords } from '../../text/words';
import { ActionRow } from './action-row';
import { CHANGE_TYPES, describeFailure } from './webhook-words';

const STAMPS = {
  delivered: <Stamp tone="living">Delivered</Stamp>,
  pending: <Stamp tone="warning">Waiting</Stamp>,
  withheld: <Stamp tone="secret">Withheld: now secret</Stamp>,
};

/** A webhook's messages, newest first. */
export function Deliveries({ webhook }: { webhook: string }): ReactNode {
  const list = useList(
    '/webhooks/{webhook}/deliveries',
    { path: { webhook }, query: { sort: '-entry' } },
    { staleTime: 0 },
  );
  return (
    <>
      <Group justify="space-between">
        <span className="faint">Finished ones are kept for 7 days.</span>
        <Button variant="default" size="compact-md" onClick={() => void list.refetch()}>
          Refresh
        </Button>
      </Group>
      <PagedList list={list} empty="Nothing has been sent. Test messages are not listed.">
        {(deliveries) => (
          <ul className="rows">
            {deliveries.map((delivery) => (
              <DeliveryRow key={delivery.id} webhook={webhook} delivery={delivery} />
            ))}
          </ul>
        )}
      </PagedList>
    </>
  );
}

function DeliveryRow(props: { webhook: string; delivery: Schemas['Delivery'] }): ReactNode {
  const { webhook, delivery } = props;
  const { id, changes, status, attempts, createdAt, attemptedAt } = delivery;
  const resending = useSave({
    send: (api) =>
      api.POST('/webhooks/{webhook}/deliveries/{delivery}/redeliver', {
        params: { path: { webhook, delivery: id } },
      }),
    saved: () => 'It is being sent again.',
    showsError: true,
  });
  const resend = (
    <Button variant="default" loading={resending.isPending} onClick={() => resending.mutate()}>
      Send again
    </Button>
  );
  return (
    <ActionRow actions={resend}>
      {joinWords(uniq(changes.map(({ type }) => CHANGE_TYPES[type])))} {STAMPS[status]}
      <div className="faint">
        {formatInstant(attemptedAt ?? createdAt)}, {countOf(attempts, 'try', 'tries')}.{' '}
        {status === 'pending' && describeFailure(delivery)}
      </div>
      {resending.error && <ProblemNotice error={resending.error} />}
    </ActionRow>
  );
}
