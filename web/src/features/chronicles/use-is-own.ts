import { useCampaign } from '../../campaign/campaign-context';
import { useWholeList } from '../../campaign/queries';

/**
 * Whether this key may publish or delete a chronicle, an entry or a report: a Storyteller's always,
 * and a Watcher's if it wrote the record, which its own history tells.
 */
export function useIsOwn(id: string): boolean {
  const { may } = useCampaign();
  const enabled = may.chronicle && !may.manage;
  const history = useWholeList('/history', { query: { record: id } }, { enabled });
  const records = history.data?.items.flatMap((revision) => revision.records) ?? [];
  return may.manage || records.some((record) => record.id === id && record.action === 'created');
}
