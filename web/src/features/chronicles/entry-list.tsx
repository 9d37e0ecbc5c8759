import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { Annal, Annals } from '../../components/annals';
import { RevealButton, SecretMark } from '../../components/secret-mark';
import { Stamp } from '../../components/stamp';
import { DialogButton } from '../../forms/dialog';
import { Prose } from '../../prose/prose';
import { formatConfidence } from './confidence';
import classes from './entry-list.module.css';
import { mayEditEntry, patchEntry } from './entry-requests';
import { EditEntryForm } from './lazy-forms';

type Entry = Schemas['Entry'];

export interface EntryListProps {
  entries: readonly Entry[];
  /** For a list that draws on several chronicles. */
  namesChronicle?: boolean;
}

export function EntryList({ entries, namesChronicle }: EntryListProps): ReactNode {
  const { may } = useCampaign();
  return (
    <Annals>
      {entries.map((entry) => (
        <Annal key={entry.id} when={entry.date?.label ?? 'Undated'}>
          <div className={classes.head}>
            <h3>
              <CampaignLink to={pathOf({ type: 'entry', id: entry.id })}>
                {entry.title}
              </CampaignLink>
            </h3>
            {mayEditEntry(may, entry) && (
              <DialogButton
                id={`edit entry ${entry.id}`}
                title={`Edit “${entry.title}”`}
                label="Edit"
                button={{ size: 'compact-sm' }}
              >
                <EditEntryForm entry={entry} />
              </DialogButton>
            )}
            <RevealButton
              compact
              of={entry}
              name={`“${entry.title}”`}
              reveal={(api) => patchEntry(api, entry, { visibility: 'public' })}
            />
          </div>
          <p className="faint">
            <Byline entry={entry} namesChronicle={namesChronicle} />
            {entry.uncertain && <Stamp tone="warning">Perhaps still to come</Stamp>}{' '}
            <SecretMark of={entry} />
          </p>
          <Prose of={entry} field="body" />
          {entry.mentions.length > 0 && (
            <p className="faint">
              Mentions <Mentions of={entry} />
            </p>
          )}
          {entry.sources.length > 0 && <p className="faint">Sources: {entry.sources.join('; ')}</p>}
        </Annal>
      ))}
    </Annals>
  );
}

function Byline({ entry, namesChronicle }: { entry: Entry; namesChronicle?: boolean }): ReactNode {
  const { chronicle, subject, author, place, confidence } = entry;
  const parts = [
    chronicle && namesChronicle && <RecordLink type="chronicle" record={chronicle} />,
    !chronicle && `Diary of ${subject.name}`,
    author && (chronicle ?? author.id !== subject.id) && (
      <>
        By <RecordLink type="character" record={author} />
      </>
    ),
    place && <RecordLink type="place" record={place} />,
    confidence !== null && `Confidence: ${formatConfidence(confidence)}`,
  ];
  return parts.filter(Boolean).map((part, index) => (
    <span key={index}>
      {index > 0 && '· '}
      {part}{' '}
    </span>
  ));
}

export function Mentions({ of }: { of: Pick<Entry, 'mentions' | 'secretMentions'> }): ReactNode {
  const secrets = new Map(of.secretMentions.map((one) => [one.character.id, one]));
  return of.mentions.map((character, index) => {
    const secret = secrets.get(character.id);
    return (
      <span key={character.id}>
        {index > 0 && ', '}
        <RecordLink type="character" record={character} />
        {secret && ' '}
        {secret && <SecretMark of={secret} />}
      </span>
    );
  });
}
