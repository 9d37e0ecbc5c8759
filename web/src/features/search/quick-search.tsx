import { TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useList } from '../../campaign/queries';
import { HitHeading } from '../../components/hit-list';
import { Empty } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { Snippet } from '../../components/snippet';
import { countOf } from '../../text/words';

const PAUSE_MS = 150;

/** Finds anything by its words as they are typed. Enter opens the first hit. */
export default function QuickSearch(): ReactNode {
  const { asOf } = useCampaign();
  const goTo = useGoTo();
  const [text, setText] = useState('');
  const [q] = useDebouncedValue(text.trim(), PAUSE_MS);
  const hits = useList('/search', { query: { q, limit: 10, asOf } }, { enabled: q !== '' });
  const first = q === text.trim() && !hits.isPlaceholderData ? hits.data?.items[0] : undefined;

  return (
    <form
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        if (first) void goTo(pathOf(first));
      }}
    >
      <TextInput
        type="search"
        aria-label="Words to find"
        autoFocus
        data-autofocus
        leftSection={<Search size="1em" aria-hidden />}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <p className="label" role="status">
        {q && hits.data && countOf(hits.data.total, 'result')}
        {q && asOf && ` as of ${asOf}`}
      </p>
      {q === '' ? (
        <Empty>Type a name, or any words of a text.</Empty>
      ) : (
        <PagedList list={hits} empty="Nothing has all of these words.">
          {(items) => (
            <ul className="rows">
              {items.map((hit) => (
                <li key={`${hit.type} ${hit.id}`}>
                  <HitHeading hit={hit} />{' '}
                  {hit.date && (
                    <span className="label">
                      · {hit.type === 'character' && 'born '}
                      {hit.date.label}
                    </span>
                  )}
                  <Snippet of={hit} />
                </li>
              ))}
            </ul>
          )}
        </PagedList>
      )}
    </form>
  );
}
