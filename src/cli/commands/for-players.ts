import type { Command } from '../command.ts';
import { hiddenWordsCommand } from './hidden-words.ts';
import { playCommand } from './play.ts';
import { statsCommand } from './stats.ts';

export const FOR_PLAYERS: Command[] = [playCommand, hiddenWordsCommand, statsCommand];
