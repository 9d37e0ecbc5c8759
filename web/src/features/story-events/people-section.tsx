import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import { read, type CampaignClient } from '../../api/client';
import type { Reply, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink } from '../../campaign/links';
import { Empty, Section } from '../../components/page';
import { RevealButton, SecretMark } from '../../components/secret-mark';
import { formatAge } from '../characters/character-words';

type Person = Schemas['StoryEventPerson'];

export function PeopleSection({ event }: { event: Schemas['StoryEvent'] }): ReactNode {
  const { may } = useCampaign();
  return (
    <Section title="People">
      {event.people.length === 0 && (
        <Empty>Nobody is named.{may.manage && ' Add people with “Edit”.'}</Empty>
      )}
      <ul className="rows">
        {event.people.map((person) => (
          <li key={`${person.character.id} ${person.role}`}>
            <RecordLink type="character" record={person.character} />
            <div>
              <span className="faint">{describePart(person)}</span>{' '}
              <SecretMark of={person} what="Their part" />{' '}
              <RevealButton
                compact
                of={person}
                name={`${person.character.name}’s part`}
                reveal={(api) => revealPerson(api, event.id, person)}
              />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function describePart({ role, age }: Person): string {
  return upperFirst([role, age && `aged ${formatAge(age)}`].filter(Boolean).join(', '));
}

/** A PATCH replaces the whole list, so the list is read again first, in case someone has added to it. */
async function revealPerson(
  api: CampaignClient,
  id: string,
  revealed: Person,
): Promise<Reply<unknown>> {
  const params = { path: { storyEvent: id } };
  const stored = await read(api.GET('/story-events/{storyEvent}', { params }));
  const people = stored.people.map(({ character, role, visibility }) => {
    const isRevealed = character.id === revealed.character.id && role === revealed.role;
    return { character: character.id, role, visibility: isRevealed ? 'public' : visibility };
  });
  return api.PATCH('/story-events/{storyEvent}', { params, body: { people } });
}
