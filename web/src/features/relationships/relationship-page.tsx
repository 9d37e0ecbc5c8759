import { lazy, Suspense, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { useRead } from '../../campaign/queries';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { AnnotationFacts } from '../../components/annotations';
import { Fact, Facts } from '../../components/facts';
import { LoadedPage } from '../../components/loaded-page';
import { Columns, Page, Section } from '../../components/page';
import { SecretMark } from '../../components/secret-mark';
import { Prose } from '../../prose/prose';
import { PersonList } from '../characters/person-list';
import { upperFirst } from 'es-toolkit';

const RelationshipActions = lazy(() => import('./relationship-actions'));

export default function RelationshipPage(): ReactNode {
  const path = { relationship: usePathParameter('id') };
  const query = useRead('/relationships/{relationship}', { path });
  return <LoadedPage query={query}>{(one) => <RelationshipView relationship={one} />}</LoadedPage>;
}

function RelationshipView({ relationship }: { relationship: Schemas['Relationship'] }): ReactNode {
  const { may } = useCampaign();
  const { character, other, type, inverseType, from, to, notes } = relationship;
  const sides = [
    { ...character, role: `${type} of ${other.name}` },
    { ...other, role: inverseType ? `${inverseType} of ${character.name}` : '' },
  ];
  return (
    <Page
      title={`${character.name} and ${other.name}`}
      label={
        <>
          Relationship <SecretMark of={relationship} />
        </>
      }
      actions={
        may.manage && (
          <Suspense fallback={<span data-loading />}>
            <RelationshipActions relationship={relationship} />
          </Suspense>
        )
      }
    >
      <Columns
        aside={
          <Facts>
            <Fact label="From">{from?.label ?? 'Unknown'}</Fact>
            <Fact label="Until">{to?.label}</Fact>
            <AnnotationFacts of={relationship} />
          </Facts>
        }
      >
        <Section title="Between">
          <PersonList items={sides} personOf={(side) => side}>
            {({ role }) => upperFirst(role)}
          </PersonList>
        </Section>
        {notes && (
          <Section title="Notes">
            <Prose of={relationship} field="notes" />
          </Section>
        )}
      </Columns>
    </Page>
  );
}
