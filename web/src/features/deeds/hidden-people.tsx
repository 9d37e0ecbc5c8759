import { useQueries } from '@tanstack/react-query';
import { chunk, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { read } from '../../api/client';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { campaignKey } from '../../campaign/queries';
import { SecretMark } from '../../components/secret-mark';

type People = readonly (Reference | null)[];

/** The characters whom not everyone sees, by id. */
export type HiddenPeople = ReadonlyMap<string, Schemas['Character']>;

const PER_REQUEST = 50;

/** A public deed is still hidden along with its victim, which the deed itself does not say. */
export function useHiddenPeople(people: People): HiddenPeople {
  const scope = useCampaign();
  const all = scope.may.chronicle ? uniq(people.flatMap((person) => person?.id ?? [])) : [];
  const lists = useQueries({
    queries: chunk(all, PER_REQUEST).map((ids) => ({
      queryKey: [...campaignKey(scope), 'people', ids],
      queryFn: () =>
        read(scope.api.GET('/characters', { params: { query: { ids, limit: PER_REQUEST } } })),
    })),
  });
  const characters = lists.flatMap(({ data }) => data?.items ?? []);
  const hidden = characters.filter(({ visibility }) => visibility !== 'public');
  return new Map(hidden.map((character) => [character.id, character]));
}

export function HiddenMarks({
  people,
  hidden,
}: {
  people: People;
  hidden: HiddenPeople;
}): ReactNode {
  return people.map((person) => {
    const character = person && hidden.get(person.id);
    return (
      character && (
        <span key={character.id}>
          {' '}
          <SecretMark of={character} what={character.name} />
        </span>
      )
    );
  });
}
