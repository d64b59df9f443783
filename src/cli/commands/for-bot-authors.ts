import type { Command } from '../command.ts';
import { arenaCommand } from './arena.ts';
import { botCommand } from './bot.ts';

export const FOR_BOT_AUTHORS: Command[] = [arenaCommand, botCommand];
