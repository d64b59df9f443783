import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import { defineCommand } from '../args/command.ts';
import { COMPLETION_SCRIPTS, usualShell } from '../args/completion.ts';
import { write } from '../io/output.ts';

export const completionCommand = defineCommand({
  name: 'completion',
  summary: 'Print a Tab-completion script for bash, zsh or fish',
  operands: { usage: '[bash|zsh|fish]', least: 0, most: 1 },
  options: {},
  examples: [
    ['hangman completion bash >> ~/.bashrc', 'Turn completion on in every new bash'],
    ['hangman completion zsh >> ~/.zshrc', 'Turn it on in zsh'],
    ['hangman completion fish > ~/.config/fish/completions/hangman.fish', 'Turn it on in fish'],
  ],
  async run({ operands: [shell = usualShell()] }) {
    const script = COMPLETION_SCRIPTS.get(shell);
    if (!script) throw new CannotRun(`there is no completion for ${quote(shell)}; use bash, zsh or fish`);
    await write(script);
  },
});
