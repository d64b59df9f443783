// The question that `play` and `import` ask at a terminal, when a word list can be read in several ways.
import { createInterface } from 'node:readline';
import { CannotRun } from '../../core/errors.ts';
import { count, printable } from '../../core/text/wording.ts';
import { type PlayableOptions, readPlayable } from '../../tools/lists/playable.ts';
import type { ListFile } from '../../tools/lists/read.ts';
import { AmbiguousList, formatOptions, type Reading } from '../../tools/lists/readings.ts';
import type { LayoutOptions } from '../../tools/lists/word-list.ts';
import { joinLines, printNote } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { atMost, wrap } from '../screens/text.ts';

/** Calls `read` again, with the options of the chosen reading, for as long as it finds the list ambiguous. */
export async function askUntilRead<Options extends PlayableOptions, Result>(
  file: ListFile,
  options: Options,
  read: (options: Options) => Promise<Result>,
): Promise<Result> {
  for (let added: LayoutOptions | undefined; ; ) {
    try {
      const result = await read({ ...options, ...added });
      const words = formatOptions(added ?? {});
      if (words) printNote(`next time, add ${words} to read ${file.path} in this way.`);
      return result;
    } catch (error) {
      const chosen =
        error instanceof AmbiguousList && (await ask(file, { ...options, ...added }, error.readings, !added));
      if (!chosen) throw error;
      added = { ...added, ...chosen.options };
    }
  }
}

/** Shows the first entries under each reading, and takes a choice. Returns undefined if the person makes none. */
async function ask(
  file: ListFile,
  options: PlayableOptions,
  readings: Reading[],
  warns: boolean,
): Promise<Reading | undefined> {
  const choices = new Map<string, { reading: Reading; total: number }>();
  for (const reading of readings) {
    const { entries } = await withProgress(() => readPlayable(file, { ...options, ...reading.options })).catch(
      (error) => {
        if (!(error instanceof CannotRun)) throw error;
        return { entries: [] };
      },
    );
    const first = entries
      .slice(0, 6)
      .map(({ phrase, category, hint }) => ((hint ?? category) ? `${phrase} (${hint ?? category})` : phrase));
    const preview = printable(first.join(' | '));
    if (preview && !choices.has(preview)) choices.set(preview, { reading, total: entries.length });
  }
  if (choices.size === 0) return undefined;

  const [columns, rows] = [(process.stderr.columns || 80) - 1, process.stderr.rows || 24];
  // Every choice must be in view together with the question.
  const height = Math.max(2, Math.min(4, Math.floor((rows - 3) / choices.size)));
  const shown = [...choices].flatMap(([preview, { reading, total }], index) => {
    const title = `${reading.condition.replace(/^./, (first) => first.toUpperCase())} (${count(total, 'puzzle')})`;
    const heading = atMost(wrap(title, columns - 3), height - 1, columns - 3);
    const lines = [
      ...heading,
      ...atMost(wrap(preview, columns - 3), Math.min(2, height - heading.length), columns - 3),
    ];
    return lines.map((line, at) => (at === 0 ? `${index + 1}`.padEnd(3) : '   ') + line);
  });

  // The terminal stays in its own line mode, so Ctrl-C and Ctrl-D do what they usually do.
  const prompt = createInterface({ input: process.stdin, terminal: false });
  const typed = prompt[Symbol.asyncIterator]();
  const answerTo = async (question: string): Promise<string | undefined> => {
    process.stderr.write(`${wrap(question, columns - 2).join('\n')} `);
    const { value: line, done } = await typed.next();
    if (done) process.stderr.write('\n');
    return done || /^\s*(q|quit|no?)\s*$/i.test(line) ? undefined : line.trim();
  };
  try {
    const warning = `${printable(file.path)} can be read in several ways. To help you choose, some of its answers will be shown.`;
    if (warns && (await answerTo(`${warning} Press Enter to see them, or type q to stop:`)) === undefined)
      return undefined;
    process.stderr.write(joinLines(shown));
    for (;;) {
      const answer = await answerTo(`Which is right? Type a number from 1 to ${choices.size}, or q to stop:`);
      const choice = [...choices.values()][Number(answer) - 1];
      if (answer === undefined || choice) return choice?.reading;
    }
  } finally {
    prompt.close();
  }
}
