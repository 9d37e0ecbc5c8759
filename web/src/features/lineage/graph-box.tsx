import { Handle, Position, type Node, type NodeProps } from '@xyflow/react';
import { ChevronDown, ChevronRight, EyeOff, LocateFixed, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { formatNumber } from '../../text/words';
import { describeYears } from '../timeline/life-words';
import { secretsOfBranch } from './branch-secrets';
import { BOX } from './graph-layout';
import classes from './lineage-graph.module.css';
import { lineagePath } from './lineage-kinds';
import { describeLinkDate, describeToggle } from './row-words';
import type { TreeRow } from './tree-rows';
import type { LineageTree } from './use-lineage-tree';

export type BoxNode = Node<
  Pick<LineageTree, 'kind' | 'toggle'> & { row: TreeRow; isTarget: boolean }
>;

/** Where links meet a box. Each is named after its side. */
export const HANDLES = (
  [
    ['target', Position.Left, 0, BOX.height / 2],
    ['target', Position.Top, BOX.width / 2, 0],
    ['source', Position.Right, BOX.width, BOX.height / 2],
    ['source', Position.Bottom, BOX.width / 2, BOX.height],
  ] as const
).map(([type, position, x, y]) => ({ id: position, type, position, x, y }));

export function GraphBox({ data }: NodeProps<BoxNode>): ReactNode {
  const { row, toggle } = data;
  return (
    <>
      {row.type === 'person' ? (
        <Person {...data} />
      ) : (
        <button
          className={classes.more}
          aria-label={describeToggle(row)}
          onClick={() => toggle(row)}
        >
          <Plus size="1em" aria-hidden /> {formatNumber(row.branch.folded)} more
        </button>
      )}
      {HANDLES.map(({ id, type, position }) => (
        <Handle key={id} id={id} type={type} position={position} isConnectable={false} />
      ))}
    </>
  );
}

function Person({ row, kind, toggle, isTarget }: BoxNode['data']): ReactNode {
  const { branch, isOpen, parent } = row;
  const { character, status, mayBeUnborn } = branch.life;
  const isAlive = status === 'alive' && !mayBeUnborn;
  const isSecret = secretsOfBranch(branch).length > 0;
  const date = describeLinkDate(row);
  const linkDate = date && `${kind.dated} ${date}`;
  const Icon = isOpen ? ChevronDown : ChevronRight;
  return (
    <div
      className={classes.person}
      data-living={isAlive || undefined}
      data-secret={isSecret || undefined}
      data-target={isTarget || undefined}
    >
      <CampaignLink
        className={classes.name}
        to={pathOf({ type: 'character', ...character })}
        title={`${character.name} ${describeYears(branch.life)}`}
        draggable={false}
      >
        <span>{character.name}</span>
        <small>
          {isSecret && (
            <b>
              <EyeOff size="1em" aria-hidden /> Secret{' '}
            </b>
          )}
          {linkDate || describeYears(branch.life)}
        </small>
      </CampaignLink>
      {parent && branch.size > 0 && (
        <CampaignLink
          className={classes.side}
          to={lineagePath(character, kind)}
          aria-label={`Start from ${character.name}`}
          title="Start from here"
          draggable={false}
        >
          <LocateFixed size="1em" aria-hidden />
        </CampaignLink>
      )}
      {branch.size > 0 && (
        <button
          className={classes.side}
          aria-label={describeToggle(row)}
          aria-expanded={isOpen}
          onClick={() => toggle(row)}
        >
          <Icon size="1em" aria-hidden />
          {formatNumber(branch.size)}
        </button>
      )}
    </div>
  );
}
