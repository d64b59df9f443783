/** People keep these scripts in their start-up files, so this name and what it prints for each SHELL cannot change. */
export const COMPLETE = '--get-yargs-completions';

// Each falls back on file names where nothing is offered. The one for bash keeps to version 3.2, which macOS has.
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
