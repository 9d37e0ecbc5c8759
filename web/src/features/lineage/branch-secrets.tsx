import type { ReactNode } from 'react';
import { SecretMark } from '../../components/secret-mark';
import { secretsOf, type LifeSecret } from '../timeline/life-words';
import type { Branch } from './tree-rows';

export function secretsOfBranch({ life, linkVisibility }: Branch): LifeSecret[] {
  const link = linkVisibility === 'public' ? [] : [{ what: 'Link', visibility: linkVisibility }];
  return [...secretsOf(life), ...link];
}

export function SecretMarks({ secrets }: { secrets: readonly LifeSecret[] }): ReactNode {
  return secrets.map((secret) => (
    <span key={secret.what ?? ''}>
      {' '}
      <SecretMark of={secret} what={secret.what} />
    </span>
  ));
}
