// The Salt Road's settings, player characters and keys, as request bodies.

export const CAMPAIGN = {
  name: 'The Salt Road',
  slug: 'salt-road',
  ruleset: 'gathering',
  public: true,
  openSheets: false,
  secretFields: ['Weakness'],
  present: '12 October 2024',
};

export const PLAYERS = [
  {
    name: 'Ilka Varga',
    slug: 'ilka',
    born: '1214',
    aliases: [
      { name: 'Ilse Wagner', from: '1440', to: '1475' },
      { name: 'Hélène Charron', from: '1770', to: '1794' },
      { name: 'Helen Carter', from: '1912', to: '1961' },
      { name: 'The Tally-Keeper', from: '1699', visibility: 'watchers' },
    ],
    firstDeath: { date: 'April 1241', place: 'turda', manner: 'Shot from her cart by raiders' },
    teachers: [{ character: 'eppia', from: '1241', to: '1290' }],
    origin: 'Transylvania',
    occupation: 'Freight agent',
    biography: `A carter's daughter, who woke in a ditch with an arrow through her coat and finished the delivery.

[[Eppia]] taught her the sword and the [[salt-oath|Salt Oath]]: *whoever shares my salt is safe from me for a year and a day.* She has kept it for eight centuries, and has broken most other promises.

## What she wants

- To see [[Tam Rennick|Tam]] through the Gathering.
- To meet [[Lucan Maur]] somewhere that is not a church.

%%She told Maur where Eppia would be that night. She thought he wanted to make peace.%%`,
    storytellerNotes: 'Kroll knows about the chapel, and will say so if she is losing.',
    tags: ['Player character', 'Sworn'],
    sources: ['The toll books of Turda'],
    fields: { Sword: 'Sabre', Languages: 11, Weakness: 'Cannot refuse a guest' },
    sheet: {
      attributes: {
        strength: 3,
        dexterity: 4,
        stamina: 3,
        charisma: 2,
        manipulation: 2,
        appearance: 2,
        perception: 3,
        intelligence: 2,
        wits: 3,
      },
      abilities: {
        melee: 4,
        dodge: 3,
        alertness: 3,
        ride: 3,
        linguistics: 4,
        streetwise: 2,
        survival: 2,
      },
      backgrounds: { contacts: 3, resources: 2, flashback: 2 },
      proficiencies: { Might: 2 },
      powers: [{ name: 'Might', duelPools: ['damage'], traits: ['strength'] }],
      swords: [{ name: 'Sabre', rating: 5 }],
      nature: 'Caregiver',
      demeanor: 'Curmudgeon',
    },
  },
  {
    name: 'Tam Rennick',
    slug: 'tam',
    born: '3 February 1889',
    aliases: [{ name: 'Thomas Rainey', from: '1946', to: '1988' }],
    firstDeath: {
      date: '9 November 1913',
      place: 'prestonpans',
      manner: 'Crushed under the pan-house roof',
    },
    teachers: [{ character: 'ilka', from: '1913', to: '1938' }],
    origin: 'Scotland',
    occupation: 'Ship’s cook',
    biography: `He boiled seawater for a living until the roof came down. [[Ilka Varga|Ilka]] was waiting at the mortuary with his boots.

He avoided every fight for a hundred and ten years, mostly by being at sea. **In September he won his first**, and he has not slept well since.

%%The voice that he hears at night is [[Jory Crake]]'s, and it knows where Maur lives.%%`,
    tags: ['Player character', 'Sworn'],
    sources: ['A parish register, with one entry struck out'],
    fields: { Sword: 'Cutlass', Languages: 3, Weakness: 'Drops his guard to talk' },
    sheet: {
      attributes: {
        strength: 4,
        dexterity: 3,
        stamina: 3,
        charisma: 3,
        manipulation: 1,
        appearance: 2,
        perception: 2,
        intelligence: 2,
        wits: 4,
      },
      abilities: {
        melee: 3,
        brawl: 3,
        dodge: 3,
        alertness: 2,
        athletics: 2,
        empathy: 3,
        stealth: 2,
      },
      backgrounds: { allies: 3, teacher: 3, resources: 1 },
      swords: [{ name: 'Cutlass', rating: 4 }],
      flaws: ['scarring'],
      nature: 'Jester',
      demeanor: 'Survivor',
    },
  },
];

/** The keys that write parts of the story. Their secrets are never shown. */
export const KEYS = {
  ilka: { name: 'Ilka’s player', role: 'player', characters: ['ilka'] },
  tam: { name: 'Tam’s player', role: 'player', characters: ['tam'] },
  watcher: { name: 'The Trieste desk', role: 'watcher' },
};
