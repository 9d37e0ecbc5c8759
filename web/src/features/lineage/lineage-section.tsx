import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { CampaignLink } from '../../campaign/links';
import { Loaded } from '../../components/loaded';
import { Section } from '../../components/page';
import { HolderLine } from './holder-line';
import { LINEAGE_KINDS, lineagePath, type LineageKind } from './lineage-kinds';
import { LineageList } from './lineage-list';
import classes from './lineage.module.css';
import { useLineageTree } from './use-lineage-tree';

/** A character's lineages as lists, for the dossier. */
export function LineageSection({ character }: { character: Reference }): ReactNode {
  return (
    <Section
      title="Lineage"
      actions={
        <Button
          variant="default"
          size="compact-md"
          component={CampaignLink}
          to={lineagePath(character)}
        >
          Explore the lineage
        </Button>
      }
    >
      <HolderLine character={character.id} />
      <div className={classes.parts}>
        {LINEAGE_KINDS.map((kind) => (
          <Part key={kind.label} character={character} kind={kind} />
        ))}
        <p className={classes.none}>No Quickening or teaching ties them to anyone.</p>
      </div>
    </Section>
  );
}

function Part({ character, kind }: { character: Reference; kind: LineageKind }): ReactNode {
  const tree = useLineageTree(character.id, kind);
  const size = tree.rows[0]?.branch.size;
  if (size === 0) return null;
  return (
    <Loaded query={tree.query}>
      {() => (
        <div>
          <h3>
            {kind.label}{' '}
            <CampaignLink className="label" to={lineagePath(character, kind)}>
              {kind.summary(size ?? 0)}
            </CampaignLink>
          </h3>
          <LineageList tree={tree} />
        </div>
      )}
    </Loaded>
  );
}
