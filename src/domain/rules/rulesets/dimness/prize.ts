import { z } from 'zod';
import { characterField } from '../../action.js';
import { awaken } from '../../common/life.js';
import { nameField } from '../../sheets/traits.js';
import { create } from './creation.js';
import { action, type Character, type DimnessScene } from './definers.js';
import { masterGifts } from './gifts.js';
import { gameField, type DimnessSheet } from './sheet.js';

/** D11: `dead` holds the last sheets of the Game's dead, whose gifts the winner gains. */
export function prize(scene: DimnessScene, winner: Character, dead: readonly DimnessSheet[]): void {
  const { name, sheet } = winner;
  sheet.prizeWon = true;
  const gifts = dead.flatMap((each) => each.gifts);
  masterGifts(scene, winner, gifts);
  scene.step('D11', `${name} stays ageless, and no longer feels the pull of other Quickening.`);
  scene.secretly(() =>
    scene.step(
      'D11',
      `This ends Game ${sheet.game}. ${name} can now tell one Game from another, and may awaken a mortal into a new one.`,
    ),
  );
}

export const awakenMortal = action({
  rule: 'D11',
  summary: 'A winner of the Prize makes a mortal immortal, as the first of a new Game.',
  storyteller: 'secret',
  opensGame: true,
  others: { target: 'affected' },
  input: z.strictObject({
    target: characterField,
    game: gameField.describe('The number of the new Game.'),
    gift: nameField.optional().describe("The new immortal's primary gift."),
    nature: nameField.optional(),
  }),
  describe: () => 'makes a mortal immortal',
  perform(scene, { name, sheet }, { game, gift, nature }, { target }) {
    const rule = 'D11';
    scene.demand(sheet.prizeWon, { rule }, `${name} has not won the Prize.`);
    scene.demand(game !== sheet.game, { rule, field: 'game' }, 'An awakening opens another Game.');
    const mortal = target?.kind === 'mortal';
    scene.demand(mortal, { rule, field: 'target' }, 'Only a mortal can be awakened.');
    if (!mortal) return;

    const gifts = gift === undefined ? undefined : [{ name: gift, level: 1, primary: true }];
    awaken(scene, target, create({ gifts, nature, bondedWeapons: [] }, { game, age: target.age }));
    scene.secretly(() =>
      scene.ruling(
        rule,
        `${name} awakens ${target.name}, who opens Game ${game} as an average immortal with no bonded weapon.`,
      ),
    );
  },
});
