import { AsyncLocalStorage } from 'node:async_hooks';
import { createRequire } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';

// Jest makes an AsyncLocalStorage for each test file and never disables it. On Node 20 every enabled
// storage adds work to every promise, so a worker would get slower with each file that it runs.
const usedStorages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  usedStorages.add(this);
  return run.apply(this, args);
};

const workerConsole = console;

/** Jest's Node environment, with a way out of the sandbox for the stubs of native-transform.js. */
export default class NativeEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.nativeRequire = createRequire(import.meta.url);
    // Lets a test spy on what code outside the sandbox prints.
    globalThis.console = this.global.console;
  }

  async teardown() {
    globalThis.console = workerConsole;
    for (const storage of usedStorages) storage.disable();
    usedStorages.clear();
    await super.teardown();
  }
}
