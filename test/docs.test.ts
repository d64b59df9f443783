import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith } from './support/folders.ts';
import { isolated, POSIX } from './support/hangman.ts';
import { pathWithHangman } from './support/on-path.ts';

const PAGES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];

/** A page's examples in order: files to save, and commands with the output shown for them, if any is. */
function examplesOf(page) {
  const blocks = [...readFileSync(page, 'utf8').matchAll(/^```(\w+)(?: file=(\S+))?\n([\s\S]*?)^```$/gm)];
  return blocks.flatMap(([, language, file, body]) => {
    if (file) return { file, shown: body };
    // A workflow has a test of its own.
    if (language === 'yaml') return [];
    if (language !== 'console') return (body.match(/^ *hangman .*/gm) ?? []).map((command) => ({ command }));
    return [...body.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)].map(([, command, shown]) =>
      command.startsWith('cat ') ? { file: command.slice(4), shown } : { command, shown },
    );
  });
}

function pattern(shown) {
  const literals = shown.split(/…\n?/).map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${literals.join('[\\s\\S]*?')}$`);
}

const WITH_EXAMPLES = PAGES.filter((page) => examplesOf(page).length > 0);

test('the pages for users have examples', () => {
  expect(PAGES.filter((page) => !WITH_EXAMPLES.includes(page))).toEqual([
    'docs/architecture.md',
    'docs/data.md',
    'docs/measurements.md',
  ]);
});

test.runIf(POSIX).each(WITH_EXAMPLES)('the examples in %s do what they show', async (page) => {
  const folder = folderWith();
  const options = isolated(folder, { input: '', env: { PATH: pathWithHangman() } });
  for (const { file, command, shown } of examplesOf(page)) {
    if (file) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), shown);
      continue;
    }
    const { stdout, exitCode } = await execa('sh', ['-c', `exec 2>&1; ${command}`], options);
    if (shown === undefined) expect(exitCode, `${command}\n${stdout}`).toBe(0);
    else expect(stdout, command).toMatch(pattern(shown));
  }
});

test('every link between the pages leads to a file, and to a heading in it', () => {
  const anchors = (page) =>
    readFileSync(page, 'utf8')
      .match(/^#+ .*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const broken = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^#)]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(target) && (!anchor || anchors(target).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test.runIf(POSIX).each([
  ['passes, and changes no file', {}, true],
  ['passes beside a data folder that is not its set', { 'data/HMPuzz.dat': 'R2D2,9\n' }, true],
  ['fails if the bot gets worse', { 'bot.py': 'import sys\nfor _ in sys.stdin: print("giveup", flush=True)' }, false],
  ['fails if a scripted game does', { 'tests/new.game': 'play\nexpect misses 1' }, false],
])("the manual's workflow %s", async (_, files, passes) => {
  const { env, jobs } = parse(
    /^```yaml\n([\s\S]*?)^```$/m.exec(PAGES.map((page) => readFileSync(page, 'utf8')).join(''))[1],
  );
  const saved = Object.fromEntries(PAGES.flatMap(examplesOf).map(({ file, shown }) => [file, shown]));
  const folder = folderWith({
    'bot.py': saved['bot.py'],
    'tests/flags.game': saved['tests/flags.game'],
    // The manual shows this one failing.
    'tests/wild.game': saved['tests/wild.game'].replace('misses 0', 'misses 1'),
    ...files,
  });
  const options = isolated(folder, { env: { PATH: pathWithHangman(), ...env } });
  const steps = jobs.check.steps.flatMap(({ run }) => (run?.startsWith('hangman') ? run : []));
  const snapshot = 'find . -type f -exec cksum {} + | sort';
  const script = ['hangman init puzzles', `before=$(${snapshot})`, ...steps, `test "$before" = "$(${snapshot})"`];
  const { exitCode, stderr } = await execa('bash', ['-eo', 'pipefail', '-c', script.join('\n')], options);
  expect([steps.length, exitCode], stderr).toEqual([4, passes ? 0 : 1]);
});
