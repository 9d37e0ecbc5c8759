import { useMemo, useState } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { useRead } from '../../campaign/queries';
import type { Loadable } from '../../components/loaded';
import type { LineageKind } from './lineage-kinds';
import { toRows, type TreeRow } from './tree-rows';

/** Beyond this many portions the earliest fold again, so that the picture stays quick. */
const MAX_PORTIONS = 30;

export interface LineageTree {
  kind: LineageKind;
  query: Loadable<Schemas['LineageTree']>;
  rows: TreeRow[];
  /** The row to bring into view, once it is loaded. It is a new object for each wish. */
  target: { key: string } | null;
  /** Unfolds a `more` row or a closed person, and closes an open one. */
  toggle: (row: TreeRow) => void;
  find: (id: string) => void;
}

interface Unfolding {
  /** The lineage that this belongs to. Another one starts afresh. */
  subject: string;
  show: readonly string[];
  closed: ReadonlySet<string>;
  target: LineageTree['target'];
}

interface Shown {
  data: Schemas['LineageTree'];
  kind: LineageKind;
  as: string | undefined;
}

const AT_FIRST: Unfolding = { subject: '', show: [], closed: new Set(), target: null };

/** The part of a lineage that is unfolded. While another one loads, the last stays on screen. */
export function useLineageTree(character: string, kind: LineageKind): LineageTree {
  const { as, asOf } = useCampaign();
  const subject = `${character} ${kind.label}`;
  const [unfolding, setUnfolding] = useState(AT_FIRST);
  const { show, closed, target } = unfolding.subject === subject ? unfolding : AT_FIRST;
  const { data, error, refetch, isPlaceholderData } = useRead(
    '/characters/{character}/lineage/tree',
    { path: { character }, query: { ...kind.query, show: [...show], asOf } },
  );
  const [last, setLast] = useState<Shown>();
  const isCurrent = data !== undefined && !isPlaceholderData;
  if (isCurrent && data !== last?.data) setLast({ data, kind, as });
  const shown = last?.as === as && (isCurrent || !error) ? last : undefined;
  const rows = useMemo(() => toRows(shown?.data.branches ?? [], closed), [shown, closed]);

  const load = (id: string, stillClosed: Unfolding['closed']): void => {
    const portions = [...show.filter((other) => other !== id), id].slice(-MAX_PORTIONS);
    setUnfolding({ subject, show: portions, closed: stillClosed, target: { key: id } });
  };

  const toggle = ({ key, isOpen, branch }: TreeRow): void => {
    if (!isOpen && !closed.has(key) && branch.nextId) return load(branch.nextId, closed);
    const keys = isOpen ? [...closed, key] : [...closed].filter((other) => other !== key);
    setUnfolding({ subject, show, closed: new Set(keys), target: null });
  };

  return {
    kind: shown?.kind ?? kind,
    query: { data: shown?.data, error, refetch },
    rows,
    target: isCurrent ? target : null,
    toggle,
    find: (id) => load(id, new Set()),
  };
}
