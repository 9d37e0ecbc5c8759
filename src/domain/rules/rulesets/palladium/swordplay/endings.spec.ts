import { duel, type Sheet } from '../../../../../../test/domain/rules/support/palladium-duel.js';
import { refusalOf } from '../../../../../../test/domain/rules/support/table.js';

const MIGHTY = { combat: { sword: { damage: 200 } } };
const DEFEAT = { victor: 'ann', victim: 'bob' };

describe('palladium: blows that end a duel', () => {
  it('a pulled blow fells, and leaves the head to take', () => {
    const table = duel(MIGHTY).move('ann', 'strike', { 'attack:ann': 10 }, { pull: true });
    expect(table.move('bob', 'no-defence').body('bob')).toEqual([0, 0]);
    expect(table.move('ann', 'behead').bout().ending).toEqual({ outcome: 'beheaded', ...DEFEAT });
  });

  it('a riposte can be pulled, and the free strike after a charge always is', () => {
    const riposted = duel({}, MIGHTY).move('ann', 'strike', { 'attack:ann': 5 });
    riposted.move('bob', 'riposte', { 'defence:bob': 15 }, { pull: true });
    const charged = duel({}, MIGHTY).move('ann', 'charge', { 'attack:ann': 1, 'attack:bob': 9 });
    charged.move('ann', 'no-defence');
    expect([riposted.body('ann'), charged.body('ann')]).toEqual([
      [0, 0],
      [0, 0],
    ]);
  });

  it('a head shot cannot be pulled', () => {
    const pull = () => duel().move('ann', 'head-shot', {}, { pull: true });
    expect(refusalOf(pull).pointers).toEqual(['/pull']);
  });

  it.each(['strike', 'head-shot'])(
    'one whom the timeline needs lives through a deadly %s',
    (move) => {
      const table = duel(MIGHTY).withTerms({ stakes: 'head', survivors: ['bob'] });
      table.move('ann', move, { 'attack:ann': 18 }).move('bob', 'no-defence');
      expect(table.bout().ending).toEqual({ outcome: 'escaped', ...DEFEAT });
      expect(table.sheet('bob').hitPoints.current).toBe(1);
    },
  );

  it('a blow that a power keeps off draws no blood', () => {
    const warded: Sheet = { ongoing: [{ effect: 'limited-invulnerability', seconds: 15 }] };
    const endings = [3, 4].map((damage) => {
      const table = duel({}, warded).withTerms({ stakes: 'first-blood' });
      table.move('ann', 'strike', { 'attack:ann': 10 });
      return table.move('bob', 'no-defence', { 'damage:ann': damage }).bout().ending;
    });
    expect(endings).toEqual([null, { outcome: 'first-blood', ...DEFEAT }]);
  });
});
