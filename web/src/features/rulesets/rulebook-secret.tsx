import type { ReactNode } from 'react';
import { SecretMark } from '../../components/secret-mark';

/** Marks what the rulebook keeps from players. */
export function RulebookSecret(): ReactNode {
  return <SecretMark of={{ visibility: 'storyteller' }} />;
}
