// JSON, which may have comments and spare commas, or one value on each line.
import type { JSONVisitor } from 'jsonc-parser';
import { CannotRun } from '../../../core/errors.ts';
import { formatNumber } from '../../../core/text/wording.ts';
import { parseJsonLine } from '../../files/json-lines.ts';
import { endOfBody } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { checkEntryCount, overLimit } from '../sample.ts';
import type { ListOptions, ListSource } from '../word-list.ts';
import { LOOSE_DATA } from './code.ts';
import { checkKeyCount, dataTables } from './data.ts';
import { checkRepeatedKey, DEEPEST, nestedTooDeep } from './data-search.ts';

const MOST_DIFFERENT_KEYS = 500_000;
const SETTINGS = { allowTrailingComma: true };

/** How JSON starts. A first line such as `[Animals]` or `[1990s]` does not match. */
const OPENING = /^(\{\s*["}]|\[\s*(["{[\]]|-?[\d.]+\s*,))/;
const OPENING_IF_NAMED = /^(["{]|\/[/*]|\[(?![^\]\r\n]+\]\s*[\r\n]))/;

export async function readJson(file: TextFile, options: ListOptions): Promise<ListSource | undefined> {
  const { path } = file;
  const start = file.text.trimStart().slice(0, 500);
  const isNamed = /\.(nd)?json[cl5]?$/i.test(path) && OPENING_IF_NAMED.test(start);
  // YAML allows much more inside the same brackets.
  if (!(isNamed || OPENING.test(start)) || LOOSE_DATA.test(start) || /\.ya?ml$/i.test(path)) return undefined;
  return { format: 'JSON', tables: dataTables(await parseJson(file), path, options) };
}

async function parseJson({ path, text }: TextFile): Promise<unknown> {
  const { visit, parse, printParseErrorCode } = await import('jsonc-parser');
  const onError: JSONVisitor['onError'] = (code, _offset, _length, line) => {
    const cause = printParseErrorCode(code)
      .replace(/(?<=.)[A-Z]/g, ' $&')
      .toLowerCase();
    throw new CannotRun(
      `${path}:${line + 1}: this is not valid JSON (${cause}); look for a missing comma, quote or bracket`,
    );
  };
  const body = text.slice(0, endOfBody(text));
  // One value on each line becomes an array, with a comma after each line.
  const isLines = /^\s*(?:"|\{.*\}\s*[\r\n]\s*\{|\[.*\]\s*[\r\n]\s*\[)/.test(body.slice(0, 10_000));
  const json = isLines ? `[${body.replace(/(?<=[\]}"])(?=[ \t]{0,9}[\r\n])/g, ',')}]` : body;
  visit(json, { ...checkLimits(path), onError }, SETTINGS);
  // The platform's parser is several times as fast, but takes no comment or spare comma.
  return parseJsonLine(json) ?? parse(json, [], SETTINGS);
}

/** This visitor runs before any value is built, which would take seconds and gigabytes for a file that is then refused. */
function checkLimits(path: string): JSONVisitor {
  const open: { isArray: boolean; keys?: Set<string> }[] = [];
  const [allKeys, recordKeys] = [new Set<string>(), new Set<string>()];
  let key: string | undefined;
  let items = 0;
  const takeValue = (isList: boolean): void => {
    if (key !== undefined) checkRepeatedKey(path, open.at(-1) ?? {}, key, isList);
    // The cells of a row are not entries.
    if (isList || (key === undefined && !open.at(-2)?.isArray)) checkEntryCount(path, items++);
    key = undefined;
  };
  const begin = (isArray: boolean, line: number): void => {
    takeValue(true);
    if (open.push({ isArray }) > DEEPEST) throw nestedTooDeep(`${path}:${line + 1}`);
  };
  return {
    onObjectBegin: (_offset, _length, line) => begin(false, line),
    onArrayBegin: (_offset, _length, line) => begin(true, line),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onLiteralValue: () => takeValue(false),
    onObjectProperty(name) {
      key = name;
      if (open.at(-2)?.isArray) checkKeyCount(path, recordKeys.add(name).size);
      else if (allKeys.add(name).size > MOST_DIFFERENT_KEYS)
        throw overLimit(path, `${formatNumber(MOST_DIFFERENT_KEYS)} different keys`, 'save its words as an array');
    },
  };
}
