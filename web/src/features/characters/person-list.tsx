import { chunk, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { SecretMark } from '../../components/secret-mark';
import classes from './person-list.module.css';
import { Portrait } from './portrait';

/** The size of a page of a list that `PersonList` shows, so that each page takes one more request. */
export const PEOPLE_PER_PAGE = 12;

export interface PersonListProps<Item> {
  items: readonly Item[];
  personOf: (item: Item) => Reference;
  /** What stands under the person's name. */
  children: (item: Item) => ReactNode;
}

/** Lists things that each have a person, with that person's portrait and name. */
export function PersonList<Item extends { id: string }>(props: PersonListProps<Item>): ReactNode {
  return (
    <ul className={classes.people}>
      {chunk(props.items, PEOPLE_PER_PAGE).map((items, index) => (
        <People key={index} {...props} items={items} />
      ))}
    </ul>
  );
}

function People<Item extends { id: string }>({
  items,
  personOf,
  children,
}: PersonListProps<Item>): ReactNode {
  const { asOf } = useCampaign();
  const ids = uniq(items.map((item) => personOf(item).id));
  const records = useRead('/characters', { query: { ids, asOf } }).data?.items;
  return items.map((item) => {
    const person = personOf(item);
    const record = records?.find(({ id }) => id === person.id);
    return (
      <li key={item.id}>
        <Portrait character={record ?? person} size={52} />
        <div>
          <div className={classes.name}>
            <RecordLink type="character" record={person} /> {record && <SecretMark of={record} />}
          </div>
          {children(item)}
        </div>
      </li>
    );
  });
}
