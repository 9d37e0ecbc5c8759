import { formatCount } from '../../../text/format.js';
import type { Choices, Purchase } from './choices.js';
import { knockOut } from './counters.js';
import type { Character, GatheringScene } from './definers.js';
import { buyDot } from './experience.js';
import { incapacitate } from './health.js';
import { inheritPower } from './proficiencies.js';
import { formatHeld, freeRoom, givePoints } from './quickening.js';
import type { GatheringSheet, Sword } from './sheet.js';
import { changeStored, findSword, weakenIfEmptied } from './swords.js';
import { BODY_OF_WAR, PARTNER_LOSSES } from './tables.js';
import {
  canLower,
  demandTrait,
  groupRatings,
  GROUPS,
  isNamed,
  lowerTrait,
  nextDotCost,
  traitRating,
  type Group,
  type Trait,
} from './traits.js';

/** G10: the Quickening passes through each partner, who loses points, dots and consciousness. */
export function drainPartners(
  scene: GatheringScene,
  victor: Character,
  partners: readonly Character[],
  { purchases, losses }: Choices,
): void {
  const demandPartner = (slug: string, field: string): void => {
    const fought = partners.some((partner) => partner.slug === slug);
    const cause = 'A choice names someone who is not an immortal partner.';
    scene.demand(fought, { rule: 'G10', field: `choices/${field}` }, cause);
  };
  purchases.forEach(({ partner }, index) => demandPartner(partner, `purchases/${index}/partner`));
  const named = new Map(Object.entries(losses));
  for (const slug of [...named.keys()].sort()) demandPartner(slug, `losses/${slug}`);

  for (const partner of partners) {
    takePoints(scene, victor, partner);
    purchases.forEach((purchase, index) => {
      if (purchase.partner === partner.slug)
        buyFromPartner(scene, victor, partner, purchase, index);
    });
    loseTwoDots(scene, partner, named.get(partner.slug) ?? []);
    fallUnconscious(scene, partner);
  }
}

function takePoints(scene: GatheringScene, victor: Character, partner: Character): void {
  const { temporary } = partner.sheet.quickening;
  const taken = { from: partner, reason: 'partner' };
  const kept = givePoints(scene, victor, { ...taken, amount: temporary });
  scene.ledger.transfer({ ...taken, to: 'ether', pool: 'temporary', amount: temporary - kept });
  const outcome = (given: number, held: number): string =>
    `${victor.name} has ${formatHeld(victor.sheet)}${given > held ? `, and the ether takes ${given - held}` : ''}.`;
  const carried =
    temporary > 0
      ? ` and carries off ${formatCount(temporary, 'temporary point')}. ${outcome(temporary, kept)}`
      : ', who has no points to lose.';
  scene.ruling('G10', `The Quickening passes through ${partner.name}${carried}`);

  const body = findBodyOfWar(partner.sheet);
  if (!body?.stored) return;
  const { stored } = body;
  const amount = Math.min(stored, freeRoom(victor.sheet));
  const received = { pool: 'temporary', amount };
  scene.ledger.add(victor.sheet, received.pool, amount);
  changeStored(scene, partner, body, { ...taken, to: victor, amount, received });
  changeStored(scene, partner, body, { ...taken, to: 'ether', amount: stored - amount });
  scene.ruling(
    'G10',
    `The ${BODY_OF_WAR} of ${partner.name} gives up its ${formatCount(stored, 'point')} too. ${outcome(stored, amount)}`,
  );
  weakenIfEmptied(scene, body);
}

function findBodyOfWar(sheet: GatheringSheet): Sword | undefined {
  const known = traitRating(sheet, { group: 'proficiencies', name: BODY_OF_WAR }) > 0;
  return findSword(sheet, BODY_OF_WAR) ?? (known ? findSword(sheet) : undefined);
}

function buyFromPartner(
  scene: GatheringScene,
  victor: Character,
  partner: Character,
  purchase: Purchase,
  index: number,
): void {
  const field = `choices/purchases/${index}`;
  const requirement = { rule: 'G10', field: `${field}/trait` };
  const sold = demandTrait(scene, partner, purchase, requirement);
  if (!sold) return;
  const none = `${partner.name} has no dot of ${sold.name} to lose.`;
  if (!scene.demand(canLower(partner.sheet, sold), requirement, none)) return;

  const { group } = sold;
  const trait = group === 'swords' ? undefined : sold.name;
  const bought = demandTrait(scene, victor, { group, trait }, requirement);
  if (!bought) return;
  const price = nextDotCost(victor.sheet, bought) ?? purchase.experience;
  const unpriced = `State the full price of a dot of ${sold.name}.`;
  scene.demand(price !== undefined, { rule: 'G10', field: `${field}/experience` }, unpriced);
  if (price === undefined) return;
  if (!buyDot(scene, victor, bought, Math.floor(price / 2), requirement)) return;

  lowerTrait(partner.sheet, sold);
  if (group === 'proficiencies') inheritPower(victor.sheet, partner.sheet, sold.name);
  scene.step(
    'G10',
    `That is half the price, as the dot comes from ${partner.name}, whose ${sold.name} falls to ${traitRating(partner.sheet, sold)}.`,
  );
}

function fallUnconscious(scene: GatheringScene, partner: Character): void {
  const rounds = scene.roll(`unconscious:${partner.slug}`, { count: 10, sides: 10 }).result;
  incapacitate(partner.sheet.health);
  knockOut(partner.sheet, rounds);
  givePoints(scene, partner, { from: 'source', amount: 1, reason: 'revival' });
  scene.effect({ type: 'unconscious', character: partner.id, rounds });
  scene.step(
    'G10',
    `${partner.name} is unconscious for ${rounds} rounds, and will wake Incapacitated with 1 temporary point.`,
  );
}

/** G10: each trait in `named` is chosen once, by the first die that rolls the trait's group. */
function loseTwoDots(scene: GatheringScene, partner: Character, named: readonly string[]): void {
  const traits = GROUPS.flatMap((group) => traitsIn(partner, group));
  named.forEach((name, index) => {
    const known = traits.some((trait) => isNamed(trait, name));
    const field = `choices/losses/${partner.slug}/${index}`;
    scene.demand(known, { rule: 'G10', field }, `${partner.name} has no trait named ${name}.`);
  });

  const unused = [...named];
  for (const face of scene.roll(`loss:${partner.slug}`, { count: 2, sides: 10 }).faces) {
    const { group } = PARTNER_LOSSES.findLast(({ from }) => face >= from) ?? PARTNER_LOSSES[0];
    const rolled = `${partner.name} rolls ${face} for a lost dot`;
    const { quickening } = partner.sheet;
    if (group === 'quickening' && quickening.permanent > 0) {
      const dot = { pool: 'permanent', amount: 1, reason: 'partner' };
      scene.ledger.transfer({ from: partner, to: 'ground', ...dot });
      scene.step('G10', `${rolled}: permanent Quickening falls to ${quickening.permanent}.`);
    } else if (group === 'quickening' || !loseTrait(scene, partner, group, unused, rolled)) {
      scene.step('G10', `${rolled}, but has none of that kind to lose.`);
    }
  }
}

function loseTrait(
  scene: GatheringScene,
  partner: Character,
  group: Group,
  unused: string[],
  rolled: string,
): boolean {
  const { sheet } = partner;
  const candidates = traitsIn(partner, group)
    .filter((trait) => canLower(sheet, trait))
    .sort((a, b) => traitRating(sheet, b) - traitRating(sheet, a) || byName(a, b));
  const index = unused.findIndex((name) => candidates.some((trait) => isNamed(trait, name)));
  const [name] = index < 0 ? [] : unused.splice(index, 1);
  const trait = candidates.find((each) => name === undefined || isNamed(each, name));
  if (!trait) return false;

  lowerTrait(sheet, trait);
  const falls = `falls to ${traitRating(sheet, trait)}`;
  if (name === undefined && candidates.length > 1) {
    scene.ruling('G10', `${rolled}: ${trait.name}, highest of the ${group}, ${falls}.`);
  } else {
    const what = group === 'swords' ? `the ${trait.name} rating` : trait.name;
    scene.step('G10', `${rolled}: ${what} ${falls}.`);
  }
  return true;
}

function traitsIn({ sheet }: Character, group: Group): Trait[] {
  return Object.keys(groupRatings(sheet, group)).map((name) => ({ group, name }));
}

function byName(a: Trait, b: Trait): number {
  return a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1;
}
