import { useDebouncedValue } from '@mantine/hooks';
import type { Reference, Schemas } from '../api/types';
import { useCampaign } from '../campaign/campaign-context';
import { useRead } from '../campaign/queries';
import { toReference } from '../forms/form-values';
import { useSave } from '../forms/use-save';

const PATHS = { character: '/characters', place: '/places', group: '/groups' } as const;
const SHOWN = 8;
const PAUSE_MS = 150;

export interface PickerSourceOptions {
  type: keyof typeof PATHS;
  /** Whether the Storyteller may add a record from the picker. By default they may. */
  canAdd?: boolean;
  /** The kind of a character who is added. */
  newKind?: Schemas['Character']['kind'];
}

export type Candidate = Reference & Pick<Schemas['Place'], 'visibility'> & { hint: string };

export interface PickerSource {
  candidates: Candidate[];
  /** False while the candidates are for earlier text. */
  isCurrent: boolean;
  error: Error | null;
  /** Adds a record of the typed name to the campaign. Null if the picker does not offer that. */
  add: ((name: string, isSecret: boolean, then: (record: Reference) => void) => void) | null;
}

/** The records whose name or alias has `text` in it. */
export function usePickerSource(
  { type, canAdd = true, newKind }: PickerSourceOptions,
  text: string,
  enabled: boolean,
): PickerSource {
  const { may } = useCampaign();
  const [q] = useDebouncedValue(text.trim(), PAUSE_MS);
  const query = { q: q || undefined, sort: 'name', limit: SHOWN, asOf: undefined } as const;
  const list = useRead(PATHS[type], { query }, { enabled });
  const adding = useSave<Reference, Pick<Schemas['PlaceInput'], 'name' | 'visibility'>>({
    send: (api, body) =>
      type === 'character'
        ? api.POST('/characters', { body: { ...body, kind: newKind } })
        : api.POST(PATHS[type], { body }),
    saved: ({ name }) => `${name} is added.`,
  });
  const add: PickerSource['add'] = (name, isSecret, then) => {
    if (adding.isPending) return;
    const visibility = isSecret ? 'storyteller' : 'public';
    adding.mutate({ name, visibility }, { onSuccess: (record) => then(toReference(record)) });
  };
  return {
    candidates: list.data?.items.map(toCandidate) ?? [],
    isCurrent: q === text.trim() && list.isSuccess && !list.isPlaceholderData,
    error: list.error,
    add: canAdd && may.manage ? add : null,
  };
}

/** The hint tells namesakes apart. */
function toCandidate(record: Schemas['Character' | 'Place' | 'Group']): Candidate {
  const hints = [
    'kind' in record && record.kind,
    'born' in record && record.born && `born ${record.born.label}`,
    'died' in record && record.died && 'dead',
    'parent' in record && record.parent?.name,
    'holyGround' in record && record.holyGround && 'holy ground',
  ];
  const hint = hints.filter(Boolean).join(', ');
  return { ...toReference(record), visibility: record.visibility, hint };
}
