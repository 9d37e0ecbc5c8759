import type { ReactNode } from 'react';
import { useCampaign } from '../campaign/campaign-context';
import classes from '../prose/prose.module.css';

const EMPHASIS = /(\*{1,3})(?=\S)([^*]*\S)\1/g;

/** The start of a Markdown text, as `/timeline` gives it, without its asterisks and with its secret passages marked. */
export function Snippet({ text }: { text: string }): ReactNode {
  const { may } = useCampaign();
  const plain = text.replace(EMPHASIS, '$2');
  if (!may.seesSecrets) return plain;
  return (
    <span className={classes.prose}>
      {plain.split('%%').map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <mark key={index} title="Secret: only the Storyteller reads this">
            {part}
          </mark>
        ),
      )}
    </span>
  );
}
