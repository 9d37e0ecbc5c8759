import type { ReactNode } from 'react';
import type { Schemas } from '../api/types';
import { useCampaign } from '../campaign/campaign-context';
import { CampaignLink } from '../campaign/links';
import { foldName } from '../text/fold-name';
import { Fact } from './facts';
import { SecretMark } from './secret-mark';

export type Annotations = Pick<Schemas['Place'], 'tags' | 'sources' | 'fields'>;

export interface AnnotationFactsProps {
  of: Annotations;
  /** The path of the list that a tag filters, such as `places`. */
  list?: string;
}

/** A record's or a deed's tags, own fields and sources, for use inside `Facts`. */
export function AnnotationFacts({ of, list }: AnnotationFactsProps): ReactNode {
  const secretFields = useCampaign().campaign.secretFields.map(foldName);
  return (
    <>
      {Object.entries(of.fields).map(([name, value]) => (
        <Fact key={name} label={name}>
          {typeof value === 'boolean' ? (value ? 'Yes' : 'No') : value}{' '}
          {secretFields.includes(foldName(name)) && (
            <SecretMark of={{ visibility: 'storyteller' }} />
          )}
        </Fact>
      ))}
      <Fact label="Tags">
        {of.tags.map((tag, index) => (
          <span key={tag}>
            {index > 0 && ', '}
            {list ? (
              <CampaignLink to={`${list}?tag=${encodeURIComponent(tag)}`}>{tag}</CampaignLink>
            ) : (
              tag
            )}
          </span>
        ))}
      </Fact>
      <Fact label="Sources">
        {of.sources.map((source) => (
          <div key={source}>{source}</div>
        ))}
      </Fact>
    </>
  );
}
