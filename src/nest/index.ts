// The service as a module for another Nest app: `quickening/nest`.
export type { QuickeningModuleOptions } from './quickening-module-options.js';
export { QuickeningError } from './quickening.error.js';
export { QuickeningModule } from './quickening.module.js';
export {
  QuickeningService,
  type QuickeningReply,
  type QuickeningRequest,
} from './quickening.service.js';
