import { extname } from 'node:path';
import { CannotRun } from '../../core/errors.ts';
import type { TextFile } from '../files/text-file.ts';
import { sampleOf } from './text-lines.ts';
import type { ListOptions } from './word-list.ts';

const SAVE_AS = 'save it as CSV, as JSON, or as plain text with one puzzle on each line';

/**
 * A first line such as `[Animals]` or `[1990s]` is a category, and no array. What is only nearly JSON, as in a script,
 * counts: it is better refused than read as lines of keys.
 */
export function isJson({ path, text }: TextFile): boolean {
  const opening = /^\s*(\{\s*(["'}]|\w+:)|\[\s*(["{[\]]|'[^'\]]*'|-?[\d.]+\s*,))|\{\s*"[^"\n]+"\s*:/;
  return (
    (extname(path).toLowerCase() === '.json' && /^\s*[[{]/.test(text)) || opening.test(text.trimStart().slice(0, 500))
  );
}

/** Read as text, these would give their keys and tags as puzzles. */
export function refuseOtherFormats(file: TextFile, options: ListOptions): void {
  const name = formatOf(file, options);
  if (name) throw new CannotRun(`${file.path} is ${name}, which is not read as a word list; ${SAVE_AS}`);
}

function formatOf({ path, text }: TextFile, { delimiter }: ListOptions): string | undefined {
  const sample = sampleOf(text);
  if (/^\s*<(!doctype html|html)\b/i.test(sample)) return 'HTML';
  if (/\.xml$/i.test(path) || /^\s*<(\?xml|!|[a-z][^<>]*>[\s\S]*(<\/|\/>))/i.test(sample)) return 'XML';
  if (sample.startsWith('{\\rtf')) return 'rich text (RTF)';
  if (/\.ya?ml$/i.test(path) && /^\s*- |: /m.test(sample)) return 'YAML';
  // A document marker, a key above a list, or a list of keys.
  const yaml = /^\s*(%YAML|---[\r\n])|:[ \t]*[\r\n]+[ \t]*- |(^|[\r\n])- \w+: .*[\r\n]+ +\w+: /;
  return !delimiter && yaml.test(sample.replace(/"[^"]*"|^#.*/gm, '')) ? 'YAML' : undefined;
}
