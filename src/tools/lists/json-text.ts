import { CannotRun } from '../../core/errors.ts';
import { formatNumber } from '../../core/text/wording.ts';
import { endOfBody, lineNumberAt } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';

const DEEPEST = 32;
const MOST_ENTRIES = 2_000_000;

export function parseJson({ path, text }: TextFile): unknown {
  checkLimits(path, text);
  try {
    return JSON.parse(text.slice(0, endOfBody(text)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const position = /at position (\d+)/.exec(error.message)?.[1];
    const line = position ? `:${lineNumberAt(text, Number(position))}` : '';
    const cause = error.message.replace(/\s+/g, ' ').replace(/ (is not valid JSON|(in JSON )?at position .*)$/, '');
    throw new CannotRun(
      `${path}${line}: this is not valid JSON (${cause}); it must be one array or object, with no comments or spare commas`,
    );
  }
}

/** Before parsing, which would build all of a file that is too deep, or holds too many arrays and objects. */
function checkLimits(path: string, text: string): void {
  let depth = 0;
  let containers = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      checkCount(path, containers++);
      if (++depth > DEEPEST)
        throw new CannotRun(`${path}:${lineNumberAt(text, at)}: JSON is nested over ${DEEPEST} deep; flatten it`);
    }
  }
}

export function checkCount(path: string, entries: number): void {
  if (entries > MOST_ENTRIES)
    throw new CannotRun(
      `${path} is over the limit of ${formatNumber(MOST_ENTRIES)} entries; split it into smaller files`,
    );
}
