import type { ReactNode } from 'react';
import { read } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { PagedList } from '../../components/paged-list';
import { countOf } from '../../text/words';
import { useServiceList } from '../start/use-service-list';
import { describeFate } from './fate-words';

export interface OtherCampaign {
  id: string;
  name: string;
  /** The key that reads it, if the user's own does not. */
  key?: string;
}

/** The characters who fare differently in another campaign. */
export function Comparison({ other }: { other: OtherCampaign }): ReactNode {
  const { api, campaign, asOf } = useCampaign();
  const list = useServiceList(['comparison', campaign.id, other, asOf], (cursor) =>
    read(
      api.GET('/compare', {
        params: { query: { with: other.id, asOf, cursor }, header: { 'Compare-Key': other.key } },
      }),
    ),
  );
  return (
    <PagedList list={list} empty={`Everyone fares the same here and in ${other.name}.`}>
      {(items, total) => (
        <table>
          <caption className="faint">
            {countOf(total, 'character fares', 'characters fare')} differently
            {asOf && ` as of ${asOf}`}
          </caption>
          <thead>
            <tr>
              <th scope="col">Who</th>
              <th scope="col">Here</th>
              <th scope="col">In {other.name}</th>
            </tr>
          </thead>
          <tbody>
            {items.map((item) => (
              <Row key={item.character.id} item={item} />
            ))}
          </tbody>
        </table>
      )}
    </PagedList>
  );
}

function Row({ item }: { item: Schemas['Comparison'] }): ReactNode {
  const { character, differences, here, there } = item;
  const path = pathOf({ type: 'character', ...character });
  return (
    <tr>
      <th scope="row">
        {here ? <CampaignLink to={path}>{character.name}</CampaignLink> : character.name}
      </th>
      {[here, there].map((fate, side) => (
        <td key={side}>
          {describeFate(fate, differences).map((line) => (
            <div key={line}>{line}</div>
          ))}
        </td>
      ))}
    </tr>
  );
}
