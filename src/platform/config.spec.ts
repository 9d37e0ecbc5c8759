import { Config } from './config.js';

describe('BASE_PATH', () => {
  it.each([
    ['', ''],
    ['/', ''],
    ['/quickening', '/quickening'],
    ['quickening/', '/quickening'],
    ['/a/b/', '/a/b'],
    ['/~me/v1.2', '/~me/v1.2'],
  ])('reads "%s" as "%s"', (BASE_PATH, expected) => {
    expect(new Config({ BASE_PATH }).basePath).toBe(expected);
  });

  it.each([
    '//',
    '//a',
    '/a//b',
    '/a/../b',
    '.',
    '/a b',
    '/a?b',
    '/a;b',
    '/%41',
    'https://a.test/b',
  ])('refuses "%s"', (BASE_PATH) => {
    expect(() => new Config({ BASE_PATH })).toThrow('BASE_PATH: must be a path such as');
  });
});
