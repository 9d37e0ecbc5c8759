import type { UseQueryResult } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { useRead } from '../../campaign/queries';
import type { LineageKind } from './lineage-kinds';
import { toRows, type TreeRow } from './tree-rows';

/** Beyond this many portions the earliest fold again, so that the picture stays quick. */
const MAX_PORTIONS = 30;

export interface LineageTree {
  kind: LineageKind;
  query: UseQueryResult<Schemas['LineageTree']>;
  rows: TreeRow[];
  /** The row to bring into view, once it is loaded. It is a new object for each wish. */
  target: { key: string } | null;
  /** Unfolds a `more` row or a closed person, and closes an open one. */
  toggle: (row: TreeRow) => void;
  find: (id: string) => void;
}

/** The part of a lineage that is unfolded. The caller needs a new `key` for another character or kind. */
export function useLineageTree(character: string, kind: LineageKind): LineageTree {
  const { asOf } = useCampaign();
  const [show, setShow] = useState<string[]>([]);
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const [target, setTarget] = useState<LineageTree['target']>(null);
  const query = useRead('/characters/{character}/lineage/tree', {
    path: { character },
    query: { ...kind.query, show, asOf },
  });
  const rows = useMemo(() => toRows(query.data?.branches ?? [], closed), [query.data, closed]);

  const load = (id: string): void => {
    setShow([...show.filter((other) => other !== id), id].slice(-MAX_PORTIONS));
    setTarget({ key: id });
  };

  const toggle = ({ key, isOpen, branch }: TreeRow): void => {
    if (!isOpen && !closed.has(key) && branch.nextId) return load(branch.nextId);
    setClosed(new Set(isOpen ? [...closed, key] : [...closed].filter((other) => other !== key)));
    setTarget(null);
  };

  const find = (id: string): void => {
    setClosed(new Set());
    load(id);
  };

  return { kind, query, rows, target: query.isPlaceholderData ? null : target, toggle, find };
}
