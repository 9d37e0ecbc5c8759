import { Module } from '@nestjs/common';
import { QuickeningModule } from 'quickening/nest';
import spark from '../house-rules.js';
import { UsersController } from './users.controller.js';

@Module({
  imports: [
    QuickeningModule.forRoot({
      path: '/quickening',
      dataDir: process.env.QUICKENING_DATA_DIR ?? './data/platform',
      rulesets: [spark],
    }),
  ],
  controllers: [UsersController],
})
export class AppModule {}
