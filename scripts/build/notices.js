// Gathers the licence notices of everything that goes into the package.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A block comment, or a run of line comments, that begins a line. */
const COMMENT = /^[ \t]*\/\*[\s\S]*?\*\/|^[ \t]*\/\/.*(?:\s*\n[ \t]*\/\/.*)*/gm;
const COPYRIGHT = /copyright\s*(\(c\)|©|\d{4})|(\(c\)|©)\s*\d{4}|@license|@copyright/i;

/** `inputs` are the paths of the bundled files, and `sources` are the names of the packages that the data is made from. */
export function gatherNotices(inputs, sources) {
  const folders = new Set([...inputs.flatMap(packagesOf), ...sources.map((name) => `node_modules/${name}`)]);
  return [...folders]
    .sort()
    .map((folder) => noticeOf(folder, inputs))
    .join('\n\n');
}

function noticeOf(folder, inputs) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const inCode = inputs.filter((input) => input.startsWith(`${folder}/`)).flatMap(readNoticesInCode);
  return `===== ${name} ${version} =====\n\n${[...readLicences(folder), ...new Set(inCode)].join('\n\n')}\n`;
}

/** The package that holds a file, and any of its dependencies of which it keeps a copy in a folder of that name. */
function packagesOf(input) {
  const [, folder, rest] = /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\/(.*)/.exec(input) ?? [];
  if (!folder) return [];
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return [folder, ...rest.split('/').flatMap((name) => (name in dependencies ? `node_modules/${name}` : []))];
}

function readLicences(folder) {
  const files = readdirSync(folder).filter((entry) => /^(licen[cs]e|copyright|notice|third_party)/i.test(entry));
  if (files.length === 0) throw new Error(`${folder} has no licence file to ship with it`);
  return files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
}

/**
 * Code that a library has taken from elsewhere may have its notice only in a comment, and the bundler drops comments.
 * The library's own build may have dropped them already, so the original sources in its source map are searched too.
 */
function readNoticesInCode(input) {
  const code = readFileSync(input, 'utf8');
  const [, mapName] = /^\/\/# sourceMappingURL=(\S+\.map)\s*$/m.exec(code) ?? [];
  const map = mapName ? join(dirname(input), mapName) : `${input}.map`;
  const { sourcesContent = [] } = existsSync(map) ? JSON.parse(readFileSync(map, 'utf8')) : {};
  return [code, ...sourcesContent].flatMap((text) => text?.match(COMMENT) ?? []).filter((text) => COPYRIGHT.test(text));
}
