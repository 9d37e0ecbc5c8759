import { isLocalOnly, shortenAddress } from './addresses';

test.each([
  ['http://127.0.0.1:3000/invites/a', true],
  ['http://localhost/invites/a', true],
  ['http://[::1]:3000/invites/a', true],
  ['http://192.168.1.20:3000/invites/a', false],
  ['https://127.example.org/invites/a', false],
])('whether %s opens only on this computer is %s', (url, expected) => {
  expect(isLocalOnly(url)).toBe(expected);
});

test.each([
  ['https://discord.com/api/webhooks/1/token', 'discord.com/api/…'],
  ['https://hooks.example/token', 'hooks.example/…'],
  ['https://user:token@hooks.example/?token', 'hooks.example'],
])('%s is shown without its password', (url, shown) => {
  expect(shortenAddress(url)).toBe(shown);
});
