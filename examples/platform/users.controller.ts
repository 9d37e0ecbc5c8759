import { BadRequestException, Body, Controller, Post } from '@nestjs/common';
import { QuickeningError, QuickeningService } from 'quickening/nest';

const CAMPAIGNS_PER_USER = 3;

@Controller('users')
export class UsersController {
  constructor(private readonly quickening: QuickeningService) {}

  /** Each user is a tenant. A real platform would store the tenant's id with its own user. */
  @Post()
  async signUp(@Body('name') name: string): Promise<{ id: string; key: string }> {
    try {
      const { id, key } = await this.quickening.createTenant({
        name,
        maxCampaigns: CAMPAIGNS_PER_USER,
      });
      return { id, key };
    } catch (error) {
      const isBadName = error instanceof QuickeningError && error.problem.status === 400;
      throw isBadName ? new BadRequestException(error.message) : error;
    }
  }
}
