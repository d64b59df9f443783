// The choices that change how a list is played. Each shows its value, and opens a menu of the others.
import type { ListUse } from '../../core/history/list-use.ts';
import { findLanguage, LANGUAGES } from '../../core/text/languages.ts';
import { printable } from '../../core/text/wording.ts';
import { type Choice, numbered, type Visit } from './choice.ts';

/** `commandFor` gives the arguments that practise the list in a given way. */
export function listSettings(
  visit: Visit,
  use: ListUse,
  commandFor: (use: ListUse) => string[],
): Omit<Choice, 'key'>[] {
  const setting = (label: string, about: string, status: string, values: [string, ListUse][]): Omit<Choice, 'key'> => {
    const choices = values.map(([name, changed]) => ({
      label: name,
      about,
      args: commandFor(changed),
      change: () => void visit.changedLists.set(use.file, changed),
    }));
    const start = choices.findIndex((choice) => choice.label === status);
    const menu = { title: label, choices: numbered(choices), start: Math.max(0, start) };
    return { label, about, status, args: commandFor(use), submenu: () => menu };
  };
  const withOptions = (options: ListUse['options']): ListUse => ({ ...use, options: { ...use.options, ...options } });
  const column = /--puzzle-column[=\n](.*)/.exec(use.reading.join('\n'))?.[1];
  const language = findLanguage(String(use.options.language));
  const speech = setting('Speech', 'The computer says each word.', use.options.speak ? 'On' : 'Off', [
    ['Off', withOptions({ speak: false })],
    ['On', withOptions({ speak: true })],
  ]);
  return [
    { ...speech, startsGroup: true },
    setting('Language', 'The alphabet, and the voice.', language?.name ?? 'Automatic', [
      ['Automatic', withOptions({ language: false })],
      ...LANGUAGES.map((one): [string, ListUse] => [one.name, withOptions({ language: one.language })]),
    ]),
    setting(
      'Direction',
      'Which column has the words to write.',
      column ? `Column ${printable(column)}` : 'As written',
      [
        ['As written', withColumns(use, [])],
        ...['1', '2', '3'].map((at): [string, ListUse] => [`Column ${at}`, withColumns(use, ['--puzzle-column', at])]),
      ],
    ),
  ];
}

/** Puts `args` in place of the arguments that choose columns. */
function withColumns(use: ListUse, args: string[]): ListUse {
  const isColumn = (arg: string, at: number): boolean =>
    /^--\w+-column\b/.test(arg) || /^--\w+-column$/.test(use.reading[at - 1] ?? '');
  return { ...use, reading: [...use.reading.filter((arg, at) => !isColumn(arg, at)), ...args] };
}
