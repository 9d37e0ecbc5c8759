import { join, relative } from 'node:path';

/**
 * Replaces a module with a stub that loads it outside Jest's sandbox; a source file is loaded from
 * its build in dist/. A worker then loads Nest and PGlite once, not once for each test file, and
 * keeps the code that V8 has optimised. Spies work on such a module, but `jest.mock` does not.
 */
export default {
  process(_source, path, { config: { rootDir } }) {
    const file = path.endsWith('.ts')
      ? join(rootDir, 'dist', relative(rootDir, path)).replace(/\.ts$/, '.js')
      : path;
    return { code: `module.exports = nativeRequire(${JSON.stringify(file)});` };
  },
};
