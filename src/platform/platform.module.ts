import { Global, Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { Config } from './config.js';
import { Connection } from './database/connection.js';
import { DatabaseModule } from './database/database.module.js';
import { ValidationPipe } from '../core/api/fields/validation.pipe.js';
import { GraphqlModule, RecordLoadersModule } from '../core/api/graphql/graphql.module.js';
import { ReplyInterceptor } from '../core/api/http/reply.interceptor.js';
import { ProblemFilter } from '../core/api/problems/problem.filter.js';

@Global()
@Module({
  imports: [DatabaseModule, GraphqlModule, RecordLoadersModule],
  providers: [
    { provide: APP_PIPE, useClass: ValidationPipe },
    { provide: APP_FILTER, useClass: ProblemFilter },
    { provide: APP_INTERCEPTOR, useClass: ReplyInterceptor },
  ],
  exports: [DatabaseModule, RecordLoadersModule],
})
export class PlatformModule {
  static forRoot(config: Config, connection: Connection): DynamicModule {
    return {
      module: PlatformModule,
      providers: [
        { provide: Config, useValue: config },
        { provide: Connection, useValue: connection },
      ],
      exports: [Config, Connection],
    };
  }
}
