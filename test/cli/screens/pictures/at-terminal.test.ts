import { describe, expect, test, vi } from 'vitest';
import { folderWith } from '../../../support/folders.ts';
import { POSIX } from '../../../support/hangman.ts';
import { inTerminal, playing } from '../../../support/terminal.ts';

const GAME = 'hidden-words --seed 7';
const KITTY = '\x1b_Gi=31;OK\x1b\\\x1b[?62;c';
const SIXEL = '\x1b[6;18;9t\x1b[?63;1;2;4;6c';
const TMUX_WITH_SIXEL = '\x1b[6;18;9t\x1b[?1;2;4c';
/** Shows whatever the game leaves unread, as a shell would. */
const THEN_A_SHELL = '"$@"; echo ready; read line; echo "read [$line]"';

const answering = (answer) => ({ reply: ({ child }) => child.write(answer) });
const occurrences = (text, part) => text.split(part).length - 1;
const wayOf = ({ raw }) => {
  if (raw.includes('a=T')) return 'kitty';
  if (raw.includes('\x1bP')) return 'sixel';
  if (/[⠁-⣿]/.test(raw)) return 'outline';
  return raw.includes('a gold map') ? 'words' : /[▀▄▌]/.test(raw) && 'blocks';
};

describe.runIf(POSIX)('pictures at a terminal', () => {
  test.each([
    ['kitty', '', answering(KITTY)],
    ['sixel', '', answering(SIXEL)],
    ['blocks', '', {}],
    ['blocks', ' --flags image', answering('\x1b[?63;4c')],
    ['blocks', ' --flags blocks', answering(KITTY)],
    ['blocks', '', { env: { TMUX: '/tmp/tmux-1/default,1,0' }, ...answering(TMUX_WITH_SIXEL) }],
    ['sixel', ' --flags image', { env: { TMUX: '/tmp/tmux-1/default,1,0' }, ...answering(TMUX_WITH_SIXEL) }],
    ['words', ' --flags words', answering(KITTY)],
    ['words', ' --plain', answering(KITTY)],
    ['words', '', { env: { TERM: 'linux' } }],
    ['words', '', { env: { TERM: 'vt100' } }],
    ['words', '', { env: { NO_COLOR: '1' }, ...answering(KITTY) }],
    ['words', '', { rows: 13 }],
  ])('flags are %s for "%s" (%#)', async (way, options, terminal) => {
    const game = await playing(folderWith(), GAME + options, terminal);
    await game.type('hint 1', 'Europe');
    expect(wayOf(game)).toBe(way);
  });

  test.each([
    ['kitty', '', answering(KITTY)],
    ['sixel', '', answering(SIXEL)],
    ['blocks', '', {}],
    ['outline', '', { env: { NO_COLOR: '1' }, ...answering(KITTY) }],
    ['outline', '', { env: { TERM: 'xterm' } }],
    ['blocks', ' --draw blocks', answering(KITTY)],
  ])('picture words are %s for "%s" (%#)', async (way, options, terminal) => {
    const game = await playing(folderWith(), `play --pictures --no-shuffle${options}`, terminal);
    await game.type('z', 'No Z.');
    expect(wayOf(game)).toBe(way);
  });

  test('an ordinary game of Hangman does not ask the terminal about images', async () => {
    const game = await playing(folderWith(), 'play --puzzle 1');
    expect(game.raw).not.toMatch(/_G|\[c/);
  });

  test('images are drawn once, stay through moves, and are all deleted by the end', async () => {
    const game = await playing(folderWith(), GAME, answering(KITTY));
    await game.type('hint 1', 'Europe');
    const before = game.raw.length;
    await game.type('chad', 'Wrong: CHAD');
    await game.type('kuwait', 'Yes, row 2');
    expect(game.raw.slice(before)).not.toMatch(/_G|\[J/);
    await game.type('flag 1', 'Press Enter');
    await game.quit();
    expect(occurrences(game.raw, 'a=T')).toBeGreaterThanOrEqual(9);
    expect(occurrences(game.raw, 'a=d')).toBe(occurrences(game.raw, 'a=T'));
  });

  test.each([
    ['never answers', () => {}],
    [
      'answers nonsense',
      ({ child }) => child.write('\x1b_Gwhat\x1b\\\x1bP>|x\x1b\\\x1b[6;0;99999t\x1b[?;;4;c\x1b[?1$y'),
    ],
  ])('a terminal that %s loses no key, and gets a game and a clean shell', async (_, reply) => {
    const game = inTerminal(folderWith(), GAME, {
      shell: THEN_A_SHELL,
      reply: (it) => [it.child.write('kuw'), reply(it)],
    });
    await game.sees('> kuw');
    await game.type('ait', 'Yes, row 2');
    expect(wayOf(game)).toBe('blocks');
    await game.type('quit', 'ready');
    await game.type('ls', 'read [ls]');
  });

  test('a late answer, even in the middle of a line, brings the images and is not typed', async () => {
    const game = await playing(folderWith(), GAME, { reply() {} });
    game.child.write(`kuw${KITTY}`);
    await game.type('ait', 'Yes, row 2');
    expect(wayOf(game)).toBe('kitty');
  });

  test('an answer that comes after quit does not reach the shell', async () => {
    const game = await playing(folderWith(), GAME, { shell: THEN_A_SHELL, reply() {} });
    // Enter empties the prompt, which shows that the game has read the line.
    game.child.write('quit');
    await game.sees('> quit');
    const before = game.raw.length;
    game.child.write('\r');
    await vi.waitFor(() => expect(game.raw.length).toBeGreaterThan(before), { interval: 5 });
    game.child.write(SIXEL);
    await game.sees('ready');
    await game.type('ls', 'read [ls]');
  });
});
