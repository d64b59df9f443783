// Opens the file of a word list, and finds what its bytes say before any layout is looked for.
import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { lineNumberAt } from '../files/lines.ts';
import {
  LIKELY_ENCODINGS,
  type PathOrStream,
  type ReadOptions,
  readSource,
  type TextFile,
  UNDECODED,
} from '../files/text-file.ts';
import { parseClues } from '../set/clue-file.ts';
import { isFolder, readSetFile, setIn } from '../set/data-folder.ts';
import type { Choice } from './choices.ts';
import { openWorkbook } from './sources/workbook.ts';

export interface ListFile extends TextFile {
  /** The file is a set's puzzle file or a backup of it, so its layout is known. */
  isSet?: boolean;
  /** What its clue codes mean: the clues of the set that it belongs to, or lies beside. */
  clues?: { path: string; table: ClueTable };
}

/** Reads the file that an operand names. A set may be named by its folder. */
export async function openListFile(source: PathOrStream, decoding: ReadOptions): Promise<ListFile> {
  if (typeof source !== 'string') return readSource(source, decoding);
  const inFolder = existsSync(source) && isFolder(source);
  // The encoding is that of the list, and says nothing about a clue file that only lies beside it.
  const set = setIn(inFolder ? source : dirname(source), inFolder ? decoding : {});
  if (inFolder && !existsSync(set.puzzles))
    throw new CannotRun(`${source} is a folder with no ${basename(set.puzzles)} in it; name a word list's file`);
  const path = inFolder ? set.puzzles : source;
  const workbook = await openWorkbook(path);
  const read = workbook ?? (await readSource(path, decoding));
  // A list is never written back, so the bytes of a good text need not take up memory.
  const file = workbook || read.text.includes(UNDECODED) ? read : { ...read, bytes: undefined };
  const isSet = resolve(path).replace(/\.bak(\.\d+)?$/, '') === resolve(set.puzzles);
  if (!isSet && !existsSync(set.clues)) return file;
  const { clues } = await parseClues(await readSetFile(isSet ? { ...set, reading: decoding } : set, 'clues'));
  return { ...file, isSet, clues: { path: set.clues, table: clues } };
}

/** The first line with a byte that did not decode, as each likely encoding would show it. A set's lines fail one by one. */
export function findUndecodedLine({
  text,
  bytes,
  encoding,
  isSet,
}: ListFile): { line: number; choices: Choice[] } | undefined {
  if (!bytes || isSet || !text.includes(UNDECODED) || isUtf8(bytes)) return undefined;
  const line = lineNumberAt(text, text.indexOf(UNDECODED));
  // Another encoding would garble the lines that are good UTF-8 beyond ASCII.
  const isMixed = !encoding && text.split(/[\r\n]+/).some((one) => /[^\0-~]/.test(one) && !one.includes(UNDECODED));
  const likely = isMixed ? [] : [...LIKELY_ENCODINGS.matchAll(/([\w-]+) \((.*?)\)/g)];
  const texts = likely.map(([, name]) => legacyHookDecode(bytes, name));
  const versions = texts.map((one) => one.split(/\r\n?|\n/, line + 1000).slice(line - 1));
  // Two encodings can agree on that line, so the line on which they differ most is shown too.
  const spreads = (versions[0] ?? []).map((_, at) => new Set(versions.map((lines) => lines[at])).size);
  const shown = [...new Set([0, spreads.indexOf(Math.max(...spreads))])];
  const choices = likely.flatMap(([, encoding, meaning = ''], index) => {
    const decoded = texts[index] as string;
    const examples = shown.map((at) => ({ puzzle: versions[index]?.[at] ?? '', clue: '' }));
    const isNew = texts.indexOf(decoded) === index && !decoded.includes(UNDECODED);
    return isNew ? { options: { encoding }, meaning, examples, isFinal: true } : [];
  });
  return { line, choices };
}
