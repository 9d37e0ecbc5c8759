import { ConfigurableModuleBuilder } from '@nestjs/common';
import type { QuickeningModuleOptions } from './quickening-module-options.js';

export const { ConfigurableModuleClass, MODULE_OPTIONS_TOKEN } =
  new ConfigurableModuleBuilder<QuickeningModuleOptions>({ moduleName: 'Quickening' })
    .setClassMethodName('forRoot')
    .setFactoryMethodName('createQuickeningOptions')
    .setExtras({ isGlobal: false }, (definition, { isGlobal }) => ({
      ...definition,
      global: isGlobal,
    }))
    .build();
