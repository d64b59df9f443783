import { LONGEST_LINE } from '../../core/rules.ts';
import { fileError } from '../../tools/files/file-errors.ts';
import { EXIT } from '../exit-codes.ts';

/** The lines that have arrived, a batch at a time. An endless line is cut just past the limit, which readline cannot do. */
export async function* pipedLines(): AsyncGenerator<string[]> {
  let unfinished = '';
  let afterReturn = false;
  try {
    for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
      const lines = (unfinished + (afterReturn ? chunk.replace(/^\n/, '') : chunk)).split(/\r\n?|\n/);
      afterReturn = chunk.endsWith('\r');
      unfinished = (lines.pop() ?? '').slice(0, LONGEST_LINE + 1);
      yield lines;
    }
  } catch (error) {
    throw fileError(error, 'read', 'the input');
  }
  if (unfinished) yield [unfinished];
}

/** The lines that a person types, with a prompt, line editing and history. */
export async function* typedLines(): AsyncGenerator<string[]> {
  const { createInterface } = await import('node:readline');
  const editor = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' });
  let open = true;
  editor.on('close', () => {
    open = false;
  });
  editor.on('SIGINT', () => {
    process.stdout.write('\n');
    process.exit(EXIT.interrupted);
  });
  editor.on('SIGCONT', () => editor.prompt(true));
  try {
    editor.prompt();
    for await (const line of editor) {
      yield [line];
      if (open) editor.prompt(true);
    }
    process.stdout.write('\n');
  } finally {
    editor.close();
  }
}
