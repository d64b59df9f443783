import { type Command, commandIn } from './command.ts';
import { COMPLETION_SCRIPTS } from './completion-scripts.ts';
import { commonOptions } from './help.ts';

type Offer = [word: string, meaning?: string];

/** What could finish the last of these words, a line each, in the form that the shell reads. */
export function completions(words: string[], commands: Command[]): string[] {
  const divider = { bash: '', zsh: ':', fish: '\t' }[usualShell()];
  const current = words.at(-1) ?? '';
  return offers(words.slice(0, -1), current, commands)
    .filter(([word]) => word.startsWith(current))
    .map(([word, meaning]) => (divider && meaning ? word + divider + meaning : word));
}

export function usualShell(): 'bash' | 'zsh' | 'fish' {
  return (['zsh', 'fish'] as const).find((name) => process.env.SHELL?.includes(name)) ?? 'bash';
}

function offers(before: string[], current: string, commands: Command[]): Offer[] {
  if (before.includes('--')) return [];
  const chosen = commandIn(before, commands);
  const options = (chosen ? [chosen] : commands).flatMap((command) => Object.entries(command.options));
  // bash makes three words of --data=PATH.
  const previous = before.findLast((word) => word !== '=');
  const [, awaiting] = options.find(([name, { type }]) => `--${name}` === previous && type === 'string') ?? [];
  if (awaiting) return (awaiting.choices ?? []).map((choice) => [String(choice)]);
  if (current.startsWith('-')) {
    return Object.entries({ ...chosen?.options, ...commonOptions }).flatMap(([name, { describe = '' }]) =>
      [name, ...(describe.includes(`--no-${name}`) ? [`no-${name}`] : [])].map(
        (word): Offer => [`--${word}`, describe],
      ),
    );
  }
  if (chosen?.name === 'completion') return Array.from(COMPLETION_SCRIPTS.keys(), (shell) => [shell]);
  return chosen ? [] : commands.map(({ name, summary }) => [name, summary]);
}
