import { demandNoNearMiss, findNearMiss } from './near-miss.js';

it.each([
  ['Meele', 'Melee'],
  ['mele', 'Melee'],
  ['Melle', 'Melee'],
  ['Mêlée', 'Melee'],
  ['Ocult', 'Occult'],
  ['Rdie', 'Ride'],
  ['Athletic', 'Athletics'],
  ['Fire Arms', 'Firearms'],
  ['Intimadaton', 'Intimidation'],
  ['WP Sword', 'W.P. Sword'],
  ['Language: Frnech', 'Language: French'],
])('takes %s for a misspelling of %s', (typed, known) => {
  expect(findNearMiss(typed, ['Dodge', known])).toBe(known);
});

it.each([
  ['Hide', 'Ride'],
  ['Rite', 'Ride'],
  ['Dive', 'Drive'],
  ['Lore', 'Lure'],
  ['Law', 'Lab'],
  ['Crawl', 'Brawl'],
  ['Tailing', 'Sailing'],
  ['Astrology', 'Astronomy'],
  ['Psychology', 'Physiology'],
  ['Pilot: Cart', 'Pilot: Car'],
  ['Circle 2', 'Circle 1'],
  ['Circle III', 'Circle II'],
  ['C++', 'C#'],
  ['剣道', '柔道'],
])('takes %s and %s for different names', (typed, known) => {
  expect(findNearMiss(typed, [known])).toBeUndefined();
});

it('passes a known name in any letter case, though another is close to it', () => {
  expect(findNearMiss('SIGNING', ['Singing', 'Signing'])).toBeUndefined();
});

describe('demandNoNearMiss', () => {
  const causesFor = (again: boolean, insist?: boolean) => {
    const causes: string[] = [];
    const demand = (holds: boolean, _: unknown, cause: string) => holds || !causes.push(cause);
    demandNoNearMiss(
      { again, demand },
      { name: 'Meele', known: ['Melee'], insist },
      { rule: 'Q1' },
    );
    return causes;
  };

  it('names the likely name, and how to insist', () => {
    expect(causesFor(false)).toEqual([
      'Did you mean "Melee"? If "Meele" is right, send insist: true.',
    ]);
  });

  it('says nothing if the request insists, or the deed is already stored', () => {
    expect([causesFor(false, true), causesFor(true)]).toEqual([[], []]);
  });
});
