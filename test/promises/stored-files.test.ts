// Files as released versions stored them. If one no longer opens, change the code back, not the file.
import { expect, test } from 'vitest';
import { folderWith, read, setWith } from '../support/folders.ts';
import { events, hangman, listed, problems } from '../support/hangman.ts';

const PUZZLES = '"OWL",3\r\n"BIG BEN",2\r\n';

test('the three files of a set open', async () => {
  const folder = setWith(PUZZLES, { 'HMClues.dat': '2,"Landmark"\r\n3,"THING"\r\n', 'LastPuzz.dat': '1\r\n' });
  expect([await listed(folder), await problems(folder, 'validate --strict')]).toEqual([['OWL', 'BIG BEN'], []]);
  expect((await events(folder, 'play'))[0].board).toMatchObject({ number: 2, clue: 'Landmark', mask: '___ ___' });
});

test('HMPuzz.dat.bak restores the set', async () => {
  const folder = setWith('"YAK",3\r\n', { 'HMPuzz.dat.bak': PUZZLES });
  expect((await hangman(folder, 'import HMPuzz.dat.bak --replace')).exitCode).toBe(0);
  expect(read(folder)).toBe(PUZZLES);
});

test('spelling.txt accepts its words', async () => {
  const files = { 'HMPuzz.dat': '"WEST VIRGINA",2\n' };
  expect(await problems(folderWith(files), 'validate --spelling')).toEqual([[1, 'spelling']]);
  const words = { 'spelling.txt': '# Names\nVirgina # on purpose\n' };
  expect(await problems(folderWith({ ...files, ...words }), 'validate --spelling')).toEqual([]);
});

test("the arena's log gives back its games", async () => {
  const log = [
    '{"bot":"gone","number":1,"puzzle":"OWL","clue":"THING","status":"won","misses":1,"moves":["E","solve OWL"],"milliseconds":3.364,"maxMisses":6,"wasted":0}',
    '{"bot":"gone","number":2,"puzzle":"BIG BEN","clue":"PLACE","status":"lost","misses":0,"moves":["giveup"],"forfeit":"exit","milliseconds":0,"maxMisses":6,"wasted":0}',
  ];
  const folder = setWith(PUZZLES, { 'games.jsonl': `${log.join('\n')}\n` });
  const [{ bots }] = await events(folder, 'arena --bot gone --log games.jsonl');
  expect(bots[0].games).toMatchObject([
    { puzzle: 'OWL', status: 'won', misses: 1, moves: ['E', 'solve OWL'] },
    { puzzle: 'BIG BEN', status: 'lost', forfeit: 'exit' },
  ]);
});
