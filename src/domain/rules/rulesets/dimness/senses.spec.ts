import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { dimness } from './dimness.js';

const table = () =>
  given(dimness)
    .immortal('john', {
      quickening: { rating: 2 },
      statistics: { Perception: 2, Magical: 1 },
      skills: { 'Immortal Lore': 1 },
      arcane: 1,
    })
    .immortal('deaf', { flaws: ['no-buzz'], quickening: { rating: 8 } })
    .preImmortal('richie')
    .mortal('tessa');

describe('senses and Arcane', () => {
  it('D12: an immortal is felt with no roll, even one who has no Buzz', () => {
    const { answer, rolls } = table().ask('john', 'sense', { target: 'deaf', distanceMeters: 30 });

    expect(answer).toEqual({ senses: true, sensed: false, recognises: null, holyGround: true });
    expect(rolls).toEqual({});
  });

  it.each(['deaf', 'richie'])('D12: %s cannot feel holy ground', (name) => {
    expect(table().ask(name, 'sense').answer).toEqual({ holyGround: false });
  });

  it.each([
    [{ target: 'richie' }, [8, 1], true],
    [{ target: 'richie' }, [7, 7], false],
    [{ target: 'tessa', supernatural: true }, [8, 1], true],
    [{ target: 'tessa' }, [8, 8], false],
  ])('D12: %j on %j is felt: %s', (input, sense, senses) => {
    expect(table().ask('john', 'sense', input, { rolls: { sense } }).answer).toMatchObject({
      senses,
      sensed: false,
    });
  });

  it.each([
    [12, true],
    [11, false],
  ])('D12: Perception + Immortal Lore at 12, on %i, recognises: %s', (face, recognises) => {
    const input = { target: 'deaf', recognitionDifficulty: 12 };

    const { answer } = table().ask('john', 'sense', input, { rolls: { recognise: [1, 1, face] } });

    expect(answer.recognises).toBe(recognises);
  });

  it.each([
    ['carried-sword', 10, true],
    ['airport-security', 15, true],
    ['killing-on-tape', 15, true],
    ['killing-before-reporter', 20, false],
  ])('D12: Arcane + Magical meets %s at %i', (situation, difficulty, hidden) => {
    const { answer } = table().ask(
      'john',
      'conceal',
      { situation },
      { rolls: { conceal: [15, 1] } },
    );

    expect(answer).toEqual({ dice: 2, difficulty, hidden });
  });
});

describe('other beings', () => {
  it.each([
    [4, 2],
    [3, 0],
  ])('D13: %i blood points at rating 8 give a vampire %i', (bloodPoints, bonus) => {
    expect(table().ask('deaf', 'vampire', { bloodPoints }).answer).toEqual({
      strength: bonus,
      dexterity: bonus,
      stamina: bonus,
      embrace: false,
    });
  });

  it('D13: all but the locked vitae can be spent, and 10 a day come back', () => {
    const game = table();

    game.act('john', 'spend', { vitae: 20 });
    const refusal = refusalOf(() => game.act('john', 'spend', { vitae: 1 }));
    game.act('john', 'spend', { vitae: 5 }, { again: true });
    game.act('john', 'recover');

    expect(refusal).toMatchObject({ rule: 'D13', pointers: ['/vitae'] });
    expect(game.ask('john', 'mage').answer).toEqual({
      locked: 10,
      capacity: 20,
      available: 10,
      perDay: 10,
    });
  });

  it('D13: a pre-immortal has only the first 10 vitae, unlocked', () => {
    expect(table().derived('richie').vitae).toEqual({ locked: 0, capacity: 10, available: 10 });
  });

  it.each([
    [[10, 10, 10], true],
    [[10, 10, 9], false],
  ])('D13: %j reveals a pre-immortal: %s', (spark, preImmortal) => {
    expect(table().ask('john', 'spark', { target: 'tessa' }, { rolls: { spark } }).answer).toEqual({
      preImmortal,
    });
  });

  it('D13: that roll is only for a mortal', () => {
    expect(refusalOf(() => table().ask('john', 'spark', { target: 'deaf' })).pointers).toEqual([
      '/target',
    ]);
  });

  it('D12: that a pre-immortal feels nothing is marked as a ruling', () => {
    const { answer, steps } = table().ask('richie', 'sense', { target: 'john' });

    expect(answer).toMatchObject({ senses: false });
    expect(steps[0]).toMatchObject({ rule: 'D12', ruling: true });
  });
});
