import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

describe('reading a typed date', () => {
  const path = (text: string) => `/v1/dates?text=${encodeURIComponent(text)}`;

  it.each([
    ['7 March 1985', '1985-03-07', '1985-03-07', 1985.1795],
    ['c. 1540', '1530-01-01', '1550-12-31', 1540.5],
    ['c. 29 February 1984', '1974-02-28', '1994-02-28', 1984.1626],
    ['17th century', '1600-01-01', '1699-12-31', 1650],
    ['896 BC', '-0895-01-01', '-0895-12-31', -894.5],
    ['30,000 BC', '-29999-01-01', '-29999-12-31', -29998.5],
    ['before 1600', null, '1599-12-31', 1599.9986],
    ['unknown', null, null, null],
  ])('gives the bounds and the year of %s', async (text, earliest, latest, year) => {
    expect(await service.admin.as().get(path(text))).toMatchObject({ earliest, latest, year });
  });

  it('refuses an ambiguous date with the reason', async () => {
    const { status, body } = await service.admin.send('GET', path('03/04/1985'));
    expect([status, body.detail]).toEqual([400, expect.stringContaining('3 April 1985')]);
  });

  it('answers in GraphQL', async () => {
    const { data } = await service.admin.graphql(
      '{ readDate(text: "1620s") { value latest year } }',
    );
    expect(data.readDate).toEqual({ value: '162X', latest: '1629-12-31', year: 1625 });
  });
});

describe("a campaign's span", () => {
  const spanOf = async (viewer: Client) => {
    const { first, last } = await viewer.get('span');
    return [first?.label, last?.label];
  };

  it('reaches from the first to the last thing that the viewer sees', async () => {
    const game = await service.admin.newCampaign();
    const player = await game.withRole('player');
    await game.addCharacters('Kane', 'Nakano', 'Fasil');
    expect(await game.get('span')).toEqual({ first: null, last: null });

    await game.post('beheadings', { victor: 'kane', victim: 'nakano', date: 'before 1600' });
    expect(await spanOf(player)).toEqual(['1599', '1599']);

    await game.addCharacters(
      { name: 'Connor', born: '16th century' },
      { name: 'Methos', born: '3000 BC', visibility: 'storyteller' },
    );
    await game.post('beheadings', { victor: 'connor', victim: 'fasil', date: 'March 1985' });
    await game.post('story-events', { title: 'A plan', date: '2000', visibility: 'storyteller' });
    expect(await spanOf(player)).toEqual(['1500', 'March 1985']);
    expect(await spanOf(game)).toEqual(['3000 BC', '2000']);

    await game.patch('', { present: '1986' });
    expect(await spanOf(player)).toEqual(['1500', '1986']);
  });
});
