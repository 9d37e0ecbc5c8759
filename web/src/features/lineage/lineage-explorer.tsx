import { Button, SegmentedControl } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { CampaignLink, useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useParameter, useSetParameters } from '../../campaign/view';
import { Loading } from '../../components/loaded';
import { LoadedPage } from '../../components/loaded-page';
import { Page } from '../../components/page';
import { Picker, type Picked } from '../../fields/picker';
import { isReference } from '../../forms/form-values';
import { SecretMarks, secretsOfBranch } from './branch-secrets';
import { HolderLine } from './holder-line';
import { LINEAGE_KINDS, lineagePath, type LineageKind } from './lineage-kinds';
import { LineageList } from './lineage-list';
import classes from './lineage.module.css';
import { LivingHolders, type LivingHoldersProps } from './living-holders';
import { useLineageTree, type LineageTree } from './use-lineage-tree';

const LineageGraph = lazy(() => import('./lineage-graph'));

const VIEWS = [
  { value: 'graph', label: 'Graph' },
  { value: 'list', label: 'List' },
];

export interface LineageExplorerProps extends Pick<LivingHoldersProps, 'holders'> {
  /** An id or a slug. */
  root: string;
  kind: LineageKind;
}

export function LineageExplorer({ root, kind, holders }: LineageExplorerProps): ReactNode {
  const tree = useLineageTree(root, kind);
  const goTo = useGoTo();
  const setParameters = useSetParameters();
  const isPhone = useMediaQuery('(max-width: 40rem)', false, { getInitialValueInEffect: false });
  const [stated, state] = useParameter('view');
  // Links to other lineages state no view, so the last choice is kept here too.
  const [chosen, choose] = useState(stated);
  const view = stated ?? chosen ?? (isPhone ? 'list' : 'graph');
  const [sought, setSought] = useState<Picked>(null);
  const top = tree.rows[0]?.branch;
  if (!top) return <LoadedPage query={tree.query}>{() => null}</LoadedPage>;
  const { character } = top.life;

  const showKind = (label: string): void => {
    const query = LINEAGE_KINDS.find((other) => other.label === label)?.query;
    setParameters({ character: character.slug, kind: query?.kind, direction: query?.direction });
  };
  const showView = (value: string): void => {
    choose(value);
    state(value);
  };
  const seek = (picked: Picked): void => {
    setSought(picked);
    if (isReference(picked)) tree.find(picked.id);
  };

  return (
    <LoadedPage query={tree.query}>
      {() => (
        <Page
          title={character.name}
          label={
            <>
              Lineage <SecretMarks secrets={secretsOfBranch(top)} />
            </>
          }
          actions={
            <Button
              variant="default"
              component={CampaignLink}
              to={pathOf({ type: 'character', ...character })}
            >
              Dossier
            </Button>
          }
        >
          <LivingHolders holders={holders} current={character.id} />
          <div className={classes.toolbar}>
            <SegmentedControl
              aria-label="Lineage"
              data={LINEAGE_KINDS.map(({ label }) => label)}
              value={kind.label}
              onChange={showKind}
            />
            <SegmentedControl aria-label="View" data={VIEWS} value={view} onChange={showView} />
            <div className={classes.pickers}>
              <Picker
                type="character"
                canAdd={false}
                label="Find a name"
                value={sought}
                onChange={seek}
              />
              <RootPicker onPick={(other) => void goTo(lineagePath(other, kind))} />
            </div>
          </div>
          <HolderLine character={character.id} />
          <p role="status" className={classes.summary}>
            <Summary tree={tree} sought={sought} />
          </p>
          {top.size > 0 && view === 'list' && <LineageList tree={tree} />}
          {view !== 'list' && (
            <Suspense fallback={<Loading />}>
              <LineageGraph key={`${character.id} ${tree.kind.label}`} tree={tree} />
            </Suspense>
          )}
        </Page>
      )}
    </LoadedPage>
  );
}

function RootPicker({ onPick }: { onPick: (character: Reference) => void }): ReactNode {
  const [typed, setTyped] = useState<Picked>(null);
  return (
    <Picker
      type="character"
      canAdd={false}
      label="Start from"
      value={typed}
      onChange={(picked) => {
        setTyped(isReference(picked) ? null : picked);
        if (isReference(picked)) onPick(picked);
      }}
    />
  );
}

function Summary({ tree, sought }: { tree: LineageTree; sought: Picked }): ReactNode {
  const { kind, rows, target, query } = tree;
  const [top] = rows;
  if (!top) return null;
  const isMissing =
    isReference(sought) && target?.key === sought.id && !rows.some(({ key }) => key === sought.id);
  if (isMissing) {
    return (
      <>
        {sought.name} is not in this lineage.{' '}
        <CampaignLink to={lineagePath(sought, kind)}>Start from {sought.name}</CampaignLink>
      </>
    );
  }
  const { size, life } = top.branch;
  if (size === 0) return `${life.character.name} ${kind.none}`;
  const shown = rows.filter(({ type }) => type === 'person').length - 1;
  return [
    query.data?.uncertain ? `Perhaps ${kind.summary(size)}` : kind.summary(size),
    shown < size ? `, with ${shown} shown.` : '.',
  ].join('');
}
