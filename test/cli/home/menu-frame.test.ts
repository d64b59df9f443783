import { expect, test } from 'vitest';
import { today } from '../../../src/cli/args/game-options.ts';
import { homeMenu } from '../../../src/cli/home/home-menu.ts';
import { drawMenu } from '../../../src/cli/home/menu-frame.ts';
import { Visit } from '../../../src/cli/home/visit.ts';
import { choosePaint } from '../../../src/cli/io/colour.ts';
import { fitted } from '../../support/scenes.ts';

const paint = choosePaint(true);
const visitWith = (games) => Object.assign(new Visit({}), { games });
const left = { game: 'hangman', outcome: 'left', deal: { number: 1 }, moves: ['E'] };

const dailyWins = ['hangman', 'hidden-words'].map((game) => {
  return { game, outcome: 'won', misses: 0, deal: {}, moves: [], daily: today(), on: today() };
});
const list = { file: 'test/games/animals.csv', stamp: '', reading: [], options: { language: 'es', speak: true } };
const listGames = [undefined, 'Sam'].map((player) => ({ ...left, outcome: 'passed', deal: {}, player, list }));

/** The home menu, and each menu below it, but only three of each kind. */
async function menusFrom(menu) {
  const opening = menu.choices.filter(({ submenu, unavailable }) => submenu && !unavailable);
  const below = await Promise.all(
    opening.slice(0, menu.title ? 3 : 9).map(async (one) => menusFrom(await one.submenu())),
  );
  return [menu, ...below.flat()];
}

test.each([
  [40, 16],
  [60, 20],
  [80, 24],
  [120, 40],
])(
  'at %ix%i every menu fits, and shows the whole of the choice, its sentence and its command',
  async (columns, rows) => {
    const menus = await menusFrom(homeMenu(visitWith([left, ...dailyWins, ...listGames]), paint));
    expect(menus.length).toBeGreaterThan(4);
    for (const menu of menus) {
      for (const [cursor, { label, about, args }] of menu.choices.entries()) {
        const frame = drawMenu({ menu, cursor }, { columns, rows: rows - 1 }, paint);
        const text = fitted(frame, { columns, rows }).replace(/\s+/g, ' ');
        for (const wanted of [label, about, `$ hangman ${args.map((word) => word || '""').join(' ')}`])
          expect(text).toContain(wanted);
        if (!menu.title) expect(text).not.toContain('more');
      }
    }
  },
);

test('the keys of the home menu are in order', () => {
  expect(
    homeMenu(visitWith([left]), paint)
      .choices.map(({ key }) => key)
      .join(''),
  ).toBe('123456789rsw');
});

test('the stats fit a narrow window', () => {
  const won = { game: 'hangman', outcome: 'won', misses: 1, deal: { category: 'A CATEGORY WITH A VERY LONG NAME' } };
  const { choices } = homeMenu(visitWith(Array(1200).fill(won)), paint);
  const text = fitted({ lines: choices.at(-2).text(38) }, { columns: 38, rows: 30 });
  expect(text).toMatch(/A CATEGORY.* 1,200 of 1,200 \(100%\)/);
});
