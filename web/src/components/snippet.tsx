import type { ReactNode } from 'react';
import type { Schemas } from '../api/types';
import { useCampaign } from '../campaign/campaign-context';
import classes from '../prose/prose.module.css';
import { SecretMark } from './secret-mark';

const EMPHASIS = /(\*{1,3})(?=\S)([^*]*\S)\1/g;
/** A quotation's or a heading's marker. A snippet has no line breaks, so a sentence's end stands for one. */
const LINE_MARKER = /(^|[.!?] )(?:>|#{1,6}) /g;

/** A hit's line of text, without Markdown's markers, and with its secrets marked. */
export function Snippet({ of }: { of: Schemas['Hit'] }): ReactNode {
  if (!of.snippet) return null;
  return (
    <div className="faint">
      <WithPassages text={of.snippet.replace(EMPHASIS, '$2').replace(LINE_MARKER, '$1')} />{' '}
      <SecretMark of={{ visibility: of.snippetVisibility }} />
    </div>
  );
}

function WithPassages({ text }: { text: string }): ReactNode {
  if (!useCampaign().may.seesSecrets) return text;
  return (
    <span className={classes.prose}>
      {text.split('%%').map((part, index) =>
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
