import { type Command, commandIn } from './command.ts';
import { commonOptions } from './options.ts';

type Completion = [word: string, meaning?: string];

/** Lists the ways to complete the last word, one on each line, in the form that the shell reads. */
export function completions(words: string[], commands: Command[]): string[] {
  const shell = usualShell();
  const divider = { bash: '', zsh: ':', fish: '\t' }[shell];
  // bash splits --level=e into three words, though version 3.2 does not. zsh and fish keep it as one.
  const [, option, current = ''] = /^(?:(--[\w-]+)?=)?(.*)$/s.exec(words.at(-1) ?? '') ?? [];
  const before = [...words.slice(0, -1).filter((word) => word !== '='), ...(option ? [option] : [])];
  // bash replaces only what follows the equals sign. The others replace the whole word.
  const prefix = option && shell !== 'bash' ? `${option}=` : '';
  return offers(before, current, commands, Boolean(option))
    .filter(([word]) => word.startsWith(current))
    .map(([word, meaning]) => prefix + (divider && meaning ? word + divider + meaning : word));
}

export function usualShell(): 'bash' | 'zsh' | 'fish' {
  return (['zsh', 'fish'] as const).find((name) => process.env.SHELL?.includes(name)) ?? 'bash';
}

function offers(before: string[], current: string, commands: Command[], isValue: boolean): Completion[] {
  if (before.includes('--')) return [];
  const chosen = commandIn(before, commands);
  const options = (chosen ? [chosen] : commands).flatMap((command) => Object.entries(command.options));
  const [, awaiting] = options.find(([name, { type }]) => `--${name}` === before.at(-1) && type === 'string') ?? [];
  if (awaiting || isValue) return (awaiting?.choices ?? []).map((choice) => [String(choice)]);
  if (current.startsWith('-')) {
    return Object.entries({ ...chosen?.options, ...commonOptions }).flatMap(([name, { describe = '' }]) =>
      [name, ...(describe.includes(`--no-${name}`) ? [`no-${name}`] : [])].map(
        (word): Completion => [`--${word}`, describe],
      ),
    );
  }
  if (chosen?.name === 'completion') return Array.from(COMPLETION_SCRIPTS.keys(), (shell) => [shell]);
  return chosen ? [] : commands.map(({ name, summary }) => [name, summary]);
}

/**
 * People save the scripts below in their start-up files, so this option and the form of its output must never change.
 */
export const COMPLETE = '--get-yargs-completions';

// Each script completes file names when nothing is offered. The bash script works in bash 3.2, which macOS has.
export const COMPLETION_SCRIPTS = new Map([
  [
    'bash',
    `_hangman() {
  COMPREPLY=($(SHELL=bash "$1" ${COMPLETE} "\${COMP_WORDS[@]:0:COMP_CWORD+1}" 2>/dev/null))
}
complete -o bashdefault -o default -F _hangman hangman
`,
  ],
  [
    'zsh',
    `#compdef hangman
_hangman() {
  local -a offers
  offers=(\${(f)"$(SHELL=zsh hangman ${COMPLETE} "\${(@)words[1,CURRENT]}" 2>/dev/null)"})
  if (( $#offers )); then _describe hangman offers; else compset -P '--*='; _files; fi
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit; }
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _hangman "$@"; else compdef _hangman hangman; fi
`,
  ],
  [
    'fish',
    `function __hangman_offers
  set -l word (commandline -ct)
  env SHELL=fish hangman ${COMPLETE} (commandline -opc) "$word"
end
complete -c hangman -f -n 'count (__hangman_offers) >/dev/null' -a '(__hangman_offers)'
`,
  ],
]);
