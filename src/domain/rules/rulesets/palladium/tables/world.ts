/** P4: the extra point that a victim of each alignment passes on. */
export const ALIGNMENTS = {
  principled: { name: 'Principled', side: 'good', point: 1 },
  scrupulous: { name: 'Scrupulous', side: 'good', point: 1 },
  unprincipled: { name: 'Unprincipled', side: 'selfish', point: 0 },
  anarchist: { name: 'Anarchist', side: 'selfish', point: 0 },
  miscreant: { name: 'Miscreant', side: 'evil', point: -1 },
  aberrant: { name: 'Aberrant', side: 'evil', point: -1 },
  diabolic: { name: 'Diabolic', side: 'evil', point: -1 },
} as const;

/** P6: the results of a beheading on holy ground. The rulebook hides this table from players. */
export const MISHAPS = [
  {
    upTo: 50,
    mishap: 'mega',
    name: 'Mega Quickening',
    about: 'A blast of 100 Mega-Damage and 10 feet for each permanent point of the two.',
  },
  {
    upTo: 65,
    mishap: 'loss',
    name: 'Loss',
    about: 'The victor gains nothing, loses 10 points, and dies at 0.',
  },
  {
    upTo: 80,
    mishap: 'backfire',
    name: 'Backfire',
    about: "Powers turn on their user, and 6d6+6 damage heals at a mortal's pace.",
  },
  {
    upTo: 90,
    mishap: 'mark',
    name: 'Mark',
    about: 'Every immortal who senses the victor must attack, even on holy ground.',
  },
  {
    upTo: 95,
    mishap: 'rebirth',
    name: 'Rebirth',
    about: 'The victor burns to ash, and the victim may rise with the Quickening of both.',
  },
  {
    upTo: 100,
    mishap: 'distrust',
    name: 'Distrust',
    about: 'The Quickening passes as usual, but no immortal trusts the victor again.',
  },
] as const;

/** The Watchers as a 200-point agency of Ninjas & Superspies. */
export const WATCHERS_AGENCY = [
  { feature: 'Outfits', rating: 'None', points: 0 },
  { feature: 'Equipment', rating: 'Electronic Supplies', points: 10 },
  { feature: 'Weapons', rating: 'Armed Agents', points: 5 },
  { feature: 'Vehicles', rating: 'Fleet Vehicles', points: 10 },
  { feature: 'Communication', rating: 'Secured Service', points: 10 },
  { feature: 'Offices and Distribution', rating: 'Ubiquitous', points: 50 },
  { feature: 'Military Power', rating: 'None', points: 0 },
  { feature: 'Sponsorship', rating: 'Agent Sponsored', points: 50 },
  { feature: 'Budget', rating: 'Small Potatoes', points: 15 },
  { feature: 'Administrative Control', rating: 'Rigid Laws', points: 0 },
  { feature: 'Internal Security', rating: 'Lax', points: 5 },
  { feature: 'External Infiltration', rating: 'Blanket Infiltration', points: 35 },
  { feature: 'Agency Credentials', rating: 'Unknown', points: 3 },
  { feature: 'Agency Salary', rating: 'None', points: 7 },
  { feature: 'Training of every Watcher', rating: 'Lore: Immortals +10%', points: 0 },
] as const;

export const WORLDS = [
  {
    world: 'Beyond the Supernatural',
    watchers: ['Parapsychologist', 'Any from the education table'],
    about:
      'The intended setting. An immortal may learn rituals, but needs outside P.P.E. to work them.',
  },
  {
    world: 'Ninjas & Superspies',
    watchers: ['Operative Agent', 'Free Agent', 'Veteran Grunt'],
    about:
      'One martial art a century, for 2 skills, or 4 if exclusive. Quickening gains Chi bonuses and pays Chi costs.',
  },
  {
    world: 'Rifts',
    watchers: ['Rogue Scholar', 'Headhunter'],
    about: 'No implants. A nexus can be holy ground, and a Quickening there may open a Rift.',
  },
  {
    world: 'Teenage Mutant Ninja Turtles',
    watchers: [],
    about: 'An odd fit, though its time travel suits campaigns in other eras.',
  },
  { world: 'Heroes Unlimited', watchers: [], about: 'The author advises against it.' },
  {
    world: 'Robotech',
    watchers: [],
    about: 'Hard to play: mecha shield the neck, and fare badly in a Quickening.',
  },
] as const;
