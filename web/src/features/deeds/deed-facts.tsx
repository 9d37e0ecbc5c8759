import type { ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink, RecordLinks } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useRead } from '../../campaign/queries';
import { AnnotationFacts } from '../../components/annotations';
import { Fact, Facts } from '../../components/facts';
import { SecretMark } from '../../components/secret-mark';
import { formatNumber } from '../../text/words';
import { formatAge } from '../characters/character-words';
import { schemaOfMember, toPlainSchema } from '../rulesets/json-schema';
import { useRuleset } from '../rulesets/use-ruleset';
import { nameMember, toWords } from '../rulesets/value-words';
import { secrecyOfVictor } from './deed-stamps';
import { titleOf } from './deed-words';

type Deed = Schemas['Deed'];

export function DeedFacts({ deed }: { deed: Deed }): ReactNode {
  return (
    <Facts>
      <Fact label="Date">{deed.date.label}</Fact>
      <Fact label="Place">{deed.place && <RecordLink type="place" record={deed.place} />}</Fact>
      {'character' in deed && <Person label="Who" person={deed.character} deed={deed} />}
      <Particulars deed={deed} />
      <Fact label="Comes after">{deed.after && <DeedLink id={deed.after} />}</Fact>
      <AnnotationFacts of={deed} list={deed.kind === 'beheading' ? 'beheadings' : undefined} />
    </Facts>
  );
}

function Particulars({ deed }: { deed: Deed }): ReactNode {
  switch (deed.kind) {
    case 'beheading':
      return <BeheadingFacts deed={deed} />;
    case 'death':
      return (
        <>
          <Fact label="Cause">{deed.cause}</Fact>
          <Person label="Killer" person={deed.killer} deed={deed}>
            <SecretMark of={secrecyOfVictor(deed)} />
          </Person>
        </>
      );
    case 'first-death':
      return (
        <>
          <Fact label="Manner">{deed.manner}</Fact>
          <Fact label="Violent">{deed.violent ? 'Yes' : 'No'}</Fact>
        </>
      );
    case 'action':
      return <ActionFacts deed={deed} />;
    case 'prize':
      return (
        <>
          <Person label="Claimant" person={deed.claimant} deed={deed} />
          <People label="Disputed by" people={deed.survivors} />
        </>
      );
    default:
      return null;
  }
}

/** An action's input, in the words of its form. */
function ActionFacts({ deed }: { deed: Schemas['Action'] }): ReactNode {
  const { actions = [], labels = {} } = useRuleset(useCampaign().campaign.ruleset).data ?? {};
  const schema = toPlainSchema(actions.find(({ type }) => type === deed.type)?.inputSchema ?? {});
  return Object.entries(deed.details)
    .filter(([key]) => key !== 'insist')
    .map(([key, value]) => (
      <Fact key={key} label={nameMember(key, schema, labels)}>
        {toWords(value, schemaOfMember(schema, key), labels)}
      </Fact>
    ));
}

function BeheadingFacts({ deed }: { deed: Schemas['Beheading'] }): ReactNode {
  const { victor, victorUnknown, victim, receiver, partners, bystanders, ranged } = deed;
  return (
    <>
      <Person label="Victor" person={victor} deed={deed}>
        <SecretMark of={secrecyOfVictor(deed)} />
      </Person>
      <Fact label="Victor">{victorUnknown && 'Someone unknown'}</Fact>
      <Person label="Victim" person={victim} deed={deed} />
      {receiver?.id !== victor?.id && <Person label="Receiver" person={receiver} deed={deed} />}
      <People label="Partners" people={partners} />
      <Fact label="Bystanders">
        {bystanders.map(({ character, distanceMeters: metres }) => (
          <div key={character.id}>
            <RecordLink type="character" record={character} />{' '}
            {metres !== null && <span className="faint">at {formatNumber(metres)} m</span>}
          </div>
        ))}
      </Fact>
      <Fact label="Weapon">{ranged && 'Ranged, or a spell'}</Fact>
    </>
  );
}

interface PersonProps {
  label: string;
  person: Reference | null;
  deed: Deed;
  children?: ReactNode;
}

function Person({ label, person, deed, children }: PersonProps): ReactNode {
  if (!person) return null;
  const age = deed.ages.find(({ character }) => character.id === person.id)?.age;
  return (
    <Fact label={label}>
      <RecordLink type="character" record={person} />
      {age && <span className="faint">, aged {formatAge(age)}</span>} {children}
    </Fact>
  );
}

function People({ label, people }: { label: string; people: readonly Reference[] }): ReactNode {
  return (
    <Fact label={label}>
      {people.length > 0 && <RecordLinks type="character" records={people} />}
    </Fact>
  );
}

function DeedLink({ id }: { id: string }): ReactNode {
  const { data } = useRead('/deeds/{deed}', { path: { deed: id } });
  return (
    <CampaignLink to={pathOf({ type: data?.kind ?? 'deed', id })}>
      {data ? titleOf(data) : 'Another deed'}
    </CampaignLink>
  );
}
