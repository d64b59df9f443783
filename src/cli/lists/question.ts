// What is said when a word list can be read in several ways: a question at a terminal, and else a message with the options.
import { createInterface } from 'node:readline';
import { capitalised, clip, listed, printable, quote } from '../../core/text/wording.ts';
import { type Choice, formatOptions } from '../../tools/lists/choices.ts';
import type { Paint } from '../io/colour.ts';
import { joinLines } from '../io/output.ts';
import type { Size } from '../screens/pictures/blocks.ts';
import { atMost, padded, shortened, widthOf, wrap } from '../screens/text.ts';

const INDENT = '   ';
const LONGEST_EXAMPLE = 200;

/** For example: add --header if line 1 is a heading ("owl" with the clue "tree"), or --no-header if … */
export function describeChoices(choices: Choice[]): string {
  const clauses = choices.map(({ options, meaning, examples: [example], isFinal }) => {
    const clue = example?.clue ? ` with the clue ${quote(example.clue)}` : '';
    const first = `${quote(example?.puzzle.toUpperCase() ?? '')}${clue}${isFinal ? '' : '; one more choice follows'}`;
    return `${formatOptions(options)} if ${meaning} (${first})`;
  });
  return `add ${clauses.join('; or ')}`;
}

/** Shows the choices below the topic, and takes a number. Returns undefined if the person chooses none. */
export async function askToChoose(topic: string, choices: Choice[], paint: Paint): Promise<Choice | undefined> {
  const { stderr } = process;
  const [columns, rows] = [Math.min(stderr.columns || 80, 100) - 1, stderr.rows || 24];
  const heading = wrap(printable(topic), columns);
  const numbers = choices.map((_, index) => index + 1);
  const prompt = wrap(`Type ${listed(numbers, 'or')}, or q to stop:`, columns - 2);
  // Every choice must be in view together with the question.
  const room = { columns, rows: Math.max(2, Math.floor((rows - heading.length - prompt.length) / choices.length)) };
  const blocks = choices.map((choice, index) => choiceLines(choice, index + 1, room, paint));
  const gap = blocks.flat().length + choices.length + heading.length + prompt.length < rows ? [''] : [];
  stderr.write(joinLines([...heading, ...gap, ...blocks.flatMap((lines) => [...lines, ...gap])]));

  // The terminal stays in its own line mode, so Ctrl-C and Ctrl-D do what they usually do.
  const reader = createInterface({ input: process.stdin, terminal: false });
  const typed = reader[Symbol.asyncIterator]();
  try {
    for (;;) {
      stderr.write(`${prompt.join('\n')} `);
      const { value: line, done } = await typed.next();
      const choice = choices[Number(line) - 1];
      if (done || choice) stderr.write('\n');
      if (done || choice || /^\s*(q|quit|no?)\s*$/i.test(line)) return choice;
    }
  } finally {
    reader.close();
  }
}

function choiceLines(choice: Choice, number: number, { columns, rows: height }: Size, paint: Paint): string[] {
  const { meaning, examples, isFinal, options } = choice;
  const room = columns - INDENT.length;
  const title = atMost(wrap(printable(capitalised(meaning)), room), Math.min(3, height - 1), room);
  const shown = examples.slice(0, height - title.length).map(({ puzzle, clue }) => ({
    // A line that is shown for its encoding is not a puzzle yet.
    puzzle: printable(clip(options.encoding ? puzzle : puzzle.toUpperCase(), LONGEST_EXAMPLE)),
    clue: clue ? `clue: ${printable(clip(clue, LONGEST_EXAMPLE))}` : isFinal && !options.encoding ? 'no clue' : '',
  }));
  const cluesWidth = Math.max(0, ...shown.map(({ clue }) => widthOf(clue) + 2));
  const width = Math.min(
    Math.max(...shown.map(({ puzzle }) => widthOf(puzzle))),
    Math.max(room >> 1, room - cluesWidth),
  );
  return [
    ...title.map((line, at) =>
      at === 0 ? paint.bold(String(number).padEnd(INDENT.length) + line) : INDENT + paint.bold(line),
    ),
    ...shown.map(({ puzzle, clue }) =>
      `${INDENT}${paint.cyan(padded(shortened(puzzle, width), width))}  ${shortened(clue, Math.max(2, room - width - 2))}`.trimEnd(),
    ),
  ];
}
