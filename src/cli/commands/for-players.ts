import type { Command } from '../command.ts';
import { hiddenWordsCommand } from './hidden-words.ts';
import { playCommand } from './play.ts';

export const FOR_PLAYERS: Command[] = [playCommand, hiddenWordsCommand];
