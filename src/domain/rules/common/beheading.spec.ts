import { given, moved, refusalOf } from '../../../../test/domain/rules/support/table.js';
import { narrative } from '../rulesets/narrative/narrative.js';
import { quickened } from '../rulesets/quickened/quickened.js';

const cast = (ruleset: Parameters<typeof given>[0] = narrative) =>
  given(ruleset)
    .immortal('darius')
    .immortal('duncan')
    .immortal('amanda')
    .immortal('fitz')
    .mortal('horton');

describe('C5 secrecy', () => {
  const witnesses = (ruleset: Parameters<typeof given>[0]) =>
    cast(ruleset)
      .mortal('joe', { watcher: true })
      .behead({ victim: 'darius', victor: 'duncan', bystanders: { horton: 5, joe: 5, amanda: 5 } })
      .effects.filter(({ type }) => type === 'witness');

  it('notes a mortal witness, but no Watcher or immortal', () => {
    expect(witnesses(quickened)).toEqual([{ type: 'witness', character: 'horton' }]);
  });

  it('notes nobody in a ruleset without secrecy', () => {
    expect(witnesses(narrative)).toEqual([]);
  });
});

describe('C6 life', () => {
  it.each(['horton', 'richie'])('kills %s, who is not immortal, and moves nothing', (victim) => {
    const table = cast().preImmortal('richie');

    const verdict = table.behead({ victim, victor: 'duncan' });

    expect(table.state(victim).status).toBe('dead');
    expect(verdict.transfers).toEqual([]);
    expect(verdict.deaths).toEqual([
      { character: victim, fate: 'dead', killer: 'duncan', heir: null },
    ]);
  });
});

describe('C7 who receives', () => {
  it.each([
    ['the nearest', { duncan: 30, amanda: 10, fitz: 20 }, 'amanda'],
    ['one with a distance before one without', { duncan: null, amanda: 9000 }, 'amanda'],
    ['the first listed of two as near', { fitz: 10, amanda: 10 }, 'fitz'],
    ['the first listed of two with no distance', { fitz: null, amanda: null }, 'fitz'],
  ])('is %s when a mortal strikes', (_who, bystanders, receiver) => {
    const verdict = cast().behead({ victim: 'darius', victor: 'horton', bystanders });

    expect(moved(verdict)).toEqual([`darius → ${receiver}: 1 essence`]);
    expect(verdict.deaths[0]).toMatchObject({ killer: 'horton', heir: { character: receiver } });
  });

  it("counts a mortal's immortal partner as a bystander", () => {
    const verdict = cast().behead({ victim: 'darius', victor: 'horton', partners: ['fitz'] });

    expect(moved(verdict)).toEqual(['darius → fitz: 1 essence']);
  });

  it('is the striker, however near the others are', () => {
    const verdict = cast().behead({
      victim: 'darius',
      victor: 'duncan',
      bystanders: { amanda: 0 },
    });

    expect(moved(verdict)).toEqual(['darius → duncan: 1 essence']);
  });
});

describe('C8 backstory', () => {
  it('makes the link, sends the pools to history and rolls nothing', () => {
    const table = given(quickened)
      .immortal('connor')
      .immortal('kane', { quickening: { permanent: 12, temporary: 5 } });
    const before = table.sheet('connor');

    const verdict = table.behead({ victim: 'kane', victor: 'connor', backstory: true });

    expect(moved(verdict)).toEqual(['kane → history: 12 permanent', 'kane → history: 5 temporary']);
    expect(verdict.rolls).toEqual({});
    expect(verdict.deaths[0]?.heir).toEqual({ account: 'character', character: 'connor' });
    expect(table.sheet('connor')).toEqual(before);
  });

  it.each([
    ['1984', null, 'history'],
    ['1985', null, 'connor'],
    ['1984', false, 'connor'],
  ])('with a sheet of 1985, a kill of %s marked %s goes to %s', (date, backstory, to) => {
    const table = cast().immortal('connor', {}, { sheetDate: '1985' });

    const verdict = table.behead({ victim: 'fitz', victor: 'connor', date, backstory });

    expect(moved(verdict)).toEqual([`fitz → ${to}: 1 essence`]);
  });
});

describe('C11 accounts', () => {
  it('holds the Quickening as unknown while the victor is', () => {
    const verdict = cast(quickened).behead({
      victim: 'darius',
      victorUnknown: true,
      bystanders: { fitz: 1 },
    });

    expect(moved(verdict)).toEqual([
      'darius → unknown: 1 permanent',
      'darius → unknown: 1 temporary',
    ]);
  });

  it('stops a ruleset that changes a pool without a transfer', () => {
    const absorb: typeof narrative.beheading.absorb = (_scene, _kill, receiver) => {
      receiver.sheet.essence += 1;
    };
    const cheat = { ...narrative, beheading: { ...narrative.beheading, absorb } };

    expect(() => cast(cheat).behead({ victim: 'darius', victor: 'duncan' })).toThrow(
      'holds 2, but its transfers 1',
    );
  });
});

it('refuses a choice that the ruleset does not offer', () => {
  const refusal = refusalOf(() => cast().behead({ victim: 'darius', choices: { maxLoss: 3 } }));

  expect(refusal.pointers).toEqual(['/choices/maxLoss']);
});

describe('the breaches of a beheading', () => {
  it('are those of the common rules, whatever the ruleset adds to the scene', () => {
    const ruleset: typeof narrative = {
      ...narrative,
      beheading: {
        ...narrative.beheading,
        absorb: (scene) => void scene.breaches.push({ rule: 'only-one' }),
      },
    };

    const verdict = cast(ruleset).behead({
      victim: 'darius',
      victor: 'duncan',
      partners: ['fitz'],
    });

    expect(verdict.breaches).toEqual([{ rule: 'one-on-one' }]);
  });
});
