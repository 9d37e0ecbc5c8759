import type { ReactNode } from 'react';
import { SecretMark } from '../components/secret-mark';
import { Prose, type ProseProps } from './prose';
import classes from './prose.module.css';

export function StorytellerNotes({ of }: Pick<ProseProps<'storytellerNotes'>, 'of'>): ReactNode {
  if (!of.storytellerNotes) return null;
  return (
    <section className={classes.notes}>
      <h2>
        Storyteller’s notes <SecretMark of={{ visibility: 'storyteller' }} />
      </h2>
      <Prose of={of} field="storytellerNotes" />
    </section>
  );
}
