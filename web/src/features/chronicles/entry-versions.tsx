import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useList, type ListQuery } from '../../campaign/queries';
import { AnnotationFacts } from '../../components/annotations';
import { Fact, Facts } from '../../components/facts';
import { Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { SecretMark } from '../../components/secret-mark';
import { Prose } from '../../prose/prose';
import { formatInstant } from '../../text/words';
import { formatConfidence } from './confidence';
import { Mentions } from './entry-list';

export interface VersionsProps {
  /** The id of the chronicle, or of the character whose diary it is. */
  parent: string;
  id: string;
}

export function ChronicleEntryVersions({ parent, id }: VersionsProps): ReactNode {
  const path = { chronicle: parent, entry: id };
  return <Versions list={useList('/chronicles/{chronicle}/entries/{entry}/versions', { path })} />;
}

export function DiaryEntryVersions({ parent, id }: VersionsProps): ReactNode {
  const path = { character: parent, diaryEntry: id };
  const list = useList('/characters/{character}/diary/{diaryEntry}/versions', { path });
  return <Versions list={list} />;
}

function Versions({ list }: { list: ListQuery<Schemas['EntryVersion']> }): ReactNode {
  return (
    <Section title="Earlier versions">
      <PagedList list={list} empty="This is the entry as it was first written.">
        {(versions) => (
          <ol className="rows">
            {versions.map((one) => (
              <li key={one.version}>
                <details>
                  <summary>
                    Version {one.version}: {one.title}{' '}
                    <span className="faint">{formatInstant(one.recordedAt)}</span>{' '}
                    <SecretMark of={one} />
                  </summary>
                  <Prose of={one} field="body" />
                  <Facts>
                    <Fact label="Date">{one.date?.label}</Fact>
                    <Fact label="Place">{one.place?.name}</Fact>
                    <Fact label="Author">{one.author?.name}</Fact>
                    <Fact label="Confidence">{formatConfidence(one.confidence)}</Fact>
                    <Fact label="Mentions">{one.mentions.length > 0 && <Mentions of={one} />}</Fact>
                    <AnnotationFacts of={one} />
                  </Facts>
                </details>
              </li>
            ))}
          </ol>
        )}
      </PagedList>
    </Section>
  );
}
