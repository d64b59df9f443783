import type { Command } from '../command.ts';

export const FOR_BOT_AUTHORS: Command[] = [];
