import { isPrivateUrl } from './private-address.js';

const NAMES: Record<string, string[]> = {
  'public.test': ['93.184.216.34', '2606:2800:220:1::1'],
  'private.test': ['10.1.2.3'],
  'both.test': ['93.184.216.34', '::1'],
};
const isPrivate = (host: string) =>
  isPrivateUrl(`https://${host}/hook`, (name) => Promise.resolve(NAMES[name] ?? []));

it.each([
  ...['127.0.0.1', '127.1', '2130706433', '0x7f000001', '0177.0.0.1', '１２７.0.0.1', '0'],
  ...['10.0.0.1', '172.31.255.255', '192.168.1.1', '169.254.1.1', '100.64.0.1', '224.0.0.1'],
  ...['[::1]', '[::]', '[fe80::1]', '[fd00::1]', '[::ffff:127.0.0.1]', '[::10.0.0.1]'],
  ...['[64:ff9b::a00:1]', '[2002:a00:1::]', 'localhost', 'LOCALHOST.', 'app.localhost'],
  ...['private.test', 'both.test', 'public.test@127.0.0.1'],
])('refuses %s', async (host) => {
  expect(await isPrivate(host)).toBe(true);
});

it.each(['93.184.216.34', '172.32.0.1', '[2606:2800:220:1::1]', 'public.test', 'notlocalhost'])(
  'allows %s',
  async (host) => {
    expect(await isPrivate(host)).toBe(false);
  },
);
