import { describeFailure } from './discord-refusal.js';

const REFUSAL = { status: 401, body: JSON.stringify({ message: 'Bad\0token', code: 50027 }) };

it.each([
  ['discord.com', 'Discord answered: Bad token (code 50027)'],
  ['canary.discordapp.com', 'Discord answered: Bad token (code 50027)'],
  ['discord.com.example', 'The receiver answered with the error code 50027.'],
  ['notdiscord.com', 'The receiver answered with the error code 50027.'],
])('describes a refusal from %s as "%s"', (host, error) => {
  expect(describeFailure({ url: `https://${host}/hook`, format: 'discord' }, REFUSAL)).toBe(error);
});
