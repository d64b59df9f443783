// A .game file is a test. Its first line that is not a comment is a command, and the lines below it are the moves.
import { readdirSync, statSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CannotRun } from '../core/errors.ts';
import { parseExpectation, withoutComment } from '../core/play/expect.ts';
import { moveOf } from '../core/play/referee.ts';
import { LONGEST_LINE } from '../core/rules.ts';
import { formatNumber } from '../core/text/wording.ts';
import { attempt, fileError } from './files/file-errors.ts';
import { linesOf } from './files/lines.ts';
import { readBytes, UNDECODED } from './files/text-file.ts';

export interface GameFile {
  /** These are the command's words, without `hangman`. */
  command: string[];
  commandLine: number;
  /** These are all the lines of the file. The command's is blank, so that each move keeps its line number. */
  lines: string[];
}

export class BadGameFile extends CannotRun {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** Lists the files that are named, and the .game files under the folders that are named. */
export function findGameFiles(paths: string[]): string[] {
  const isFolder = (path: string): boolean => attempt('read', path, () => statSync(path)).isDirectory();
  return [...new Set(paths.flatMap((path) => (isFolder(path) ? gameFilesUnder(path) : normalize(path))))];
}

/** A link to a folder is not followed, because it may lead in a circle. */
function gameFilesUnder(folder: string): string[] {
  const entries = attempt('read', folder, () => readdirSync(folder, { withFileTypes: true }));
  return entries
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return /^(\.|node_modules$)/.test(entry.name) ? [] : gameFilesUnder(path);
      return /\.game$/i.test(entry.name) && (entry.isFile() || entry.isSymbolicLink()) ? path : [];
    });
}

export async function readGameFile(path: string): Promise<GameFile> {
  const bytes = await readBytes(path);
  if (!bytes) throw fileError({ code: 'ENOENT' }, 'read', path);
  const lines = Array.from(linesOf(legacyHookDecode(bytes, 'utf-8')), ({ text, number }) => checkLine(text, number));
  const commandLine = lines.findIndex(isUsed) + 1;
  const words = splitWords(lines[commandLine - 1] ?? '', commandLine);
  lines[commandLine - 1] = '';

  const texts = lines.map(withoutComment);
  const lastExpect = texts.findLastIndex(parseExpectation);
  const quit = texts.findIndex((text) => moveOf(text) === 'QUIT');
  if (quit >= 0 && quit < lastExpect) {
    throw new BadGameFile(lastExpect + 1, `this line would never be checked, because line ${quit + 1} quits`);
  }
  const command = words[0] === 'hangman' ? words.slice(1) : words;
  return { command, commandLine: commandLine || 1, lines };
}

function checkLine(text: string, number: number): string {
  if (text.includes('\0') || text.includes(UNDECODED)) {
    throw new BadGameFile(number, 'this line is not UTF-8 text; save the file as UTF-8');
  }
  if (text.length <= LONGEST_LINE) return text;
  throw new BadGameFile(number, `this line is over ${formatNumber(LONGEST_LINE)} characters; shorten it`);
}

/** A line is used unless it is blank or a comment. */
export function isUsed(line: string): boolean {
  return /^\s*[^\s#]/.test(line);
}

/** Splits a command at its spaces, up to a comment. Single or double quotes group words, and nothing else is special. */
function splitWords(line: string, number: number): string[] {
  const words: string[] = [];
  for (const [word] of line.matchAll(/(?:[^\s"']|"[^"]*"|'[^']*')+|["']/g)) {
    if (word === '#') break;
    if (word === '"' || word === "'") throw new BadGameFile(number, `a quote (${word}) is not closed`);
    words.push(word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
  }
  return words;
}
