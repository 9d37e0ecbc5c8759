import { AsyncLocalStorage } from 'node:async_hooks';
import { createRequire } from 'node:module';
import { clearTimeout, setTimeout } from 'node:timers';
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
/** These outlive each test file's sandbox, so that ../database.ts and ../service.ts can reuse them. */
const idleDatabases = [];
const idleServices = [];

// An open PGlite has a timer that keeps its process alive, and Jest does not say which file is a
// worker's last. So whatever is idle is closed when no file has followed for this long.
const CLOSE_AFTER_MS = 500;
let closeTimer;
const closeIdle = () =>
  [...idleServices.splice(0), ...idleDatabases.splice(0)].forEach((one) => one.close());

/** Jest's Node environment, with a way out of the sandbox for the stubs of native-transform.js. */
export default class NativeEnvironment extends TestEnvironment {
  async setup() {
    clearTimeout(closeTimer);
    await super.setup();
    this.global.nativeRequire = createRequire(import.meta.url);
    this.global.idleDatabases = idleDatabases;
    this.global.idleServices = idleServices;
    // Lets a test spy on what code outside the sandbox prints.
    globalThis.console = this.global.console;
  }

  async teardown() {
    globalThis.console = workerConsole;
    // Jest empties the objects that it finds in the sandbox's globals.
    delete this.global.nativeRequire;
    delete this.global.idleDatabases;
    delete this.global.idleServices;
    for (const storage of usedStorages) storage.disable();
    usedStorages.clear();
    await super.teardown();
    closeTimer = setTimeout(closeIdle, CLOSE_AFTER_MS);
  }
}
