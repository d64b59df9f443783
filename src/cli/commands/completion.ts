import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/wording.ts';
import { defineCommand } from '../command.ts';
import { usualShell } from '../completion.ts';
import { COMPLETION_SCRIPTS } from '../completion-scripts.ts';
import { EXIT } from '../exit-codes.ts';
import { write } from '../output.ts';

export const completionCommand = defineCommand({
  name: 'completion',
  summary: 'Print a Tab-completion script for bash, zsh or fish',
  operands: { usage: '[bash|zsh|fish]', least: 0, most: 1 },
  options: {},
  examples: [
    ['hangman completion bash >> ~/.bashrc', 'Complete in every new bash'],
    ['hangman completion zsh >> ~/.zshrc', 'The same for zsh'],
  ],
  async run({ operands: [shell = usualShell()] }) {
    const script = COMPLETION_SCRIPTS.get(shell);
    if (!script) throw new CannotRun(`there is no completion for ${quote(shell)}; use bash, zsh or fish`);
    await write(script);
    return EXIT.done;
  },
});
