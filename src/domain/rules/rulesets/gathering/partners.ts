import { formatCount } from '../../../text/format.js';
import type { Choices, Purchase } from './choices.js';
import type { Character, GatheringScene } from './definers.js';
import { buyDot } from './experience.js';
import { incapacitate } from './health.js';
import { loseTwoDots } from './partner-losses.js';
import { formatHeld, givePoints, freeRoom } from './quickening.js';
import type { GatheringSheet, Sword } from './sheet.js';
import { changeStored, findSword, weakenIfEmptied } from './swords.js';
import { canLower, demandTrait, lowerTrait, nextDotCost, traitRating } from './traits.js';

const BODY_OF_WAR = 'Body of War';

/** G10: the Quickening passes through everyone else who fought. */
export function drainPartners(
  scene: GatheringScene,
  victor: Character,
  partners: readonly Character[],
  { purchases, losses }: Choices,
): void {
  const demandPartner = (slug: string, field: string): void => {
    const fought = partners.some((partner) => partner.slug === slug);
    const cause = `No immortal partner has the slug ${slug}.`;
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
    knockOut(scene, partner);
  }
}

function takePoints(scene: GatheringScene, victor: Character, partner: Character): void {
  const { temporary } = partner.sheet.quickening;
  const taken = { from: partner, reason: 'partner' };
  const kept = givePoints(scene, victor, { ...taken, amount: temporary });
  scene.ledger.transfer({ ...taken, to: 'ether', pool: 'temporary', amount: temporary - kept });
  const outcome = (given: number, held: number): string =>
    `${victor.name} has ${formatHeld(victor.sheet)}${given > held ? `, and the ether takes ${given - held}` : ''}.`;
  scene.ruling(
    'G10',
    `The Quickening passes through ${partner.name} and carries off ${formatCount(temporary, 'temporary point')}. ${outcome(temporary, kept)}`,
  );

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
    `The ${BODY_OF_WAR} gives up its ${formatCount(stored, 'point')} too. ${outcome(stored, amount)}`,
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
  const asking = { rule: 'G10', field: `${field}/trait` };
  const sold = demandTrait(scene, partner, purchase, asking);
  if (!sold) return;
  const none = `${partner.name} has no dot of ${sold.name} to lose.`;
  if (!scene.demand(canLower(partner.sheet, sold), asking, none)) return;

  const { group } = sold;
  const trait = group === 'swords' ? undefined : sold.name;
  const bought = demandTrait(scene, victor, { group, trait }, asking);
  if (!bought) return;
  const price = nextDotCost(victor.sheet, bought) ?? purchase.experience;
  const unpriced = `State the full price of a dot of ${sold.name}.`;
  scene.demand(price !== undefined, { rule: 'G10', field: `${field}/experience` }, unpriced);
  if (price === undefined || !buyDot(scene, victor, bought, Math.floor(price / 2), asking)) return;

  lowerTrait(partner.sheet, sold);
  scene.step(
    'G10',
    `That is half the price, as the dot comes from ${partner.name}, whose ${sold.name} falls to ${traitRating(partner.sheet, sold)}.`,
  );
}

function knockOut(scene: GatheringScene, partner: Character): void {
  const rounds = scene.roll(`unconscious:${partner.slug}`, { count: 10, sides: 10 }).result;
  incapacitate(partner.sheet.health);
  givePoints(scene, partner, { from: 'source', amount: 1, reason: 'revival' });
  scene.effect({ type: 'unconscious', character: partner.id, rounds });
  scene.step(
    'G10',
    `${partner.name} is unconscious for ${rounds} rounds, and wakes Incapacitated with 1 temporary point.`,
  );
}
