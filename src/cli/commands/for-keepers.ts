import type { Command } from '../command.ts';
import { addCommand } from './add.ts';
import { editCommand } from './edit.ts';
import { importCommand } from './import.ts';
import { initCommand } from './init.ts';
import { listCommand } from './list.ts';
import { removeCommand } from './remove.ts';
import { resetLastCommand } from './reset-last.ts';
import { validateCommand } from './validate.ts';

export const FOR_KEEPERS: Command[] = [
  initCommand,
  listCommand,
  addCommand,
  editCommand,
  removeCommand,
  importCommand,
  validateCommand,
  resetLastCommand,
];
