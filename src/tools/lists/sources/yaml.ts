import type { Document } from 'yaml';
import { CannotRun } from '../../../core/errors.ts';
import { formatNumber, quote } from '../../../core/text/wording.ts';
import { endOfBody, lineNumberAt } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { mainRoleOf, roleOf } from '../headings.ts';
import { overLimit, sampleOf } from '../sample.ts';
import type { ListOptions, ListSource } from '../word-list.ts';
import { dataTables } from './data.ts';
import { checkRepeatedKey, DEEPEST, nestedTooDeep } from './data-search.ts';

/** The parser needs over a kilobyte for each value, so these limits are lower than those of JSON. */
const MOST_MEBIBYTES = 4;
const MOST_VALUES = 300_000;
const MOST_ALIAS_USES = 10_000;

/** What only YAML has: a directive or document marker, or a list whose items have keys. */
const SIGNS = /^\s*(%YAML|---[\r\n]+ *(- |\w+:))|(^|[\r\n]) *- \w+: .*[\r\n]+ +\w+: /;

/** A list item, or a key with a value. A file with neither is a plain list, whatever its name. */
const STRUCTURE = /^ *(- |[[{] *(["'{[]|\w[^\]\r\n]*[,:]|$))|: +\S/m;

export async function readYaml(file: TextFile, options: ListOptions): Promise<ListSource | undefined> {
  const { path, text } = file;
  const sample = sampleOf(text);
  const isYaml = /\.ya?ml$/i.test(path) ? STRUCTURE.test(sample) : SIGNS.test(sample.replace(/^#.*/gm, ''));
  if (!isYaml || options.arrangement === 'pairs' || options.delimiter) return undefined;
  const where = (offset: number): string => `${path}:${lineNumberAt(text, offset)}`;
  const deep = text.search(new RegExp(`(?:[[{] ?){${DEEPEST + 1}}|(?:- ){${DEEPEST + 1}}`));
  if (deep >= 0) throw nestedTooDeep(where(deep));
  if (text.length > MOST_MEBIBYTES * 2 ** 20 || text.split(/[-:]\s|[,[{]/, MOST_VALUES + 1).length > MOST_VALUES)
    throw overLimit(path, `${MOST_MEBIBYTES} MiB or ${formatNumber(MOST_VALUES)} values for YAML`);

  const yaml = await import('yaml');
  // In the failsafe schema "no", "true" and "007" stay text, as the writer of a word list means them.
  const settings = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, logLevel: 'silent' } as const;
  const values: unknown[] = [];
  for (const document of yaml.parseAllDocuments(text.slice(0, endOfBody(text)).replace(/\r(?!\n)/g, '\n'), settings)) {
    const [error] = document.errors;
    // A plain list is rarely valid YAML if one of its titles has a colon.
    if (error && !/^ *- |^ +\S|[[{]/m.test(sample)) return undefined;
    if (error?.code === 'RESOURCE_EXHAUSTION') throw nestedTooDeep(where(error.pos[0]));
    if (error) throw new CannotRun(`${where(error.pos[0])}: this is not valid YAML (${error.message})`);
    checkMaps(yaml, document, file);
    try {
      values.push(document.toJS({ maxAliasCount: MOST_ALIAS_USES }));
    } catch {
      throw new CannotRun(
        `${path}: its YAML aliases cannot be expanded: they multiply, or one has no anchor; write the words out`,
      );
    }
  }
  const documents = values.filter(Boolean);
  const root = documents.length === 1 ? documents[0] : documents.flat();
  if (documents.length === 0 || typeof root === 'string') return undefined;
  return { format: 'YAML', tables: dataTables(root, path, options) };
}

/** Refuses the maps that would lose a word, and empties the values that say "none". */
function checkMaps(yaml: typeof import('yaml'), document: Document, { path, text }: TextFile): void {
  const { visit, isScalar, isSeq } = yaml;
  visit(document, {
    Map(_, { items, range }, above) {
      const object = {};
      const list = above.at(-1);
      for (const { key, value } of items) {
        const name = String(key);
        checkRepeatedKey(path, object, name, value !== null && !isScalar(value));
        if (!isScalar(value)) continue;
        if (isSeq(list) && items.length === 1 && !roleOf(name))
          throw new CannotRun(
            `${path}:${lineNumberAt(text, range?.[0] ?? 0)}: YAML takes ${quote(`${name}: ${value}`)} for a key and its value; put quotes round it if it is one puzzle, or delete the dashes if these are words and their hints`,
          );
        const isNull =
          value.type === 'PLAIN' &&
          (String(value) === '~' || (/^null$/i.test(String(value)) && mainRoleOf(name) !== 'puzzle'));
        if (isNull) value.value = '';
      }
    },
  });
}
