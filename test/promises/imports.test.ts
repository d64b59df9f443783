// Imports that follow the manual of a released version. Each must go on giving the same puzzles.
import { expect, test } from 'vitest';
import { read, setWith } from '../support/folders.ts';
import { hangman } from '../support/hangman.ts';

async function importInto(source, options, name = 'in.csv') {
  const folder = setWith('', { [name]: source });
  const { exitCode } = await hangman(folder, `import ${name} ${options}`);
  return { exitCode, puzzles: [...read(folder).matchAll(/"(.*)"/g)].map(([, puzzle]) => puzzle).join(', ') };
}

test.each([
  ['owl,a;b\nyak,c;d\n', '--map *=3', 'OWL, YAK'],
  ['owl,\nyak,y\nemu,z\n', '--clue 3 --puzzle-column 1', 'OWL, YAK, EMU'],
  ['word\nowl\nword\n', '--clue 3 --header', 'OWL, WORD'],
  ['Word,Notes\nRome,old\n', '--clue 3 --puzzle-column 1', 'ROME'],
  ['Animal,Clue\nowl,3\nrome,2\n', '--map *=3', 'OWL, ROME'],
  ['puzzle,toy\nkite,toy\n', '--map *=3', 'PUZZLE, KITE'],
  ['My list,\nword,hint\nowl,bird\n', '--clue 3 --puzzle-column 1', 'OWL'],
  ['bird,owl\nbird,hen\nbird,emu\n', '--map *=3', 'OWL, HEN, EMU'],
  ['Things,\nowl,x\nyak,y\n', '--clue 3 --puzzle-column 1 --header', 'OWL, YAK'],
  ['My list,\nAnimal,Sort\nowl,3\nyak,3\n', '--clue 3 --puzzle-column 1 --header', 'OWL, YAK'],
  ['# mine\ntoy;Word\nbird;fig\ntoy;kite\n', '--clue 3 --puzzle-column 2 --header', 'FIG, KITE'],
  ['answer,a reply\nyak,a beast\n', '--clue 3 --puzzle-column 1', 'ANSWER, YAK'],
  ['Description,Term\nnight bird,owl\n', '--header --map *=3', 'OWL'],
  ['Jaws,title\n"Eat, Pray, Love",title\n', '--simplify', 'JAWS, EAT PRAY LOVE'],
  ['Word,Theme,Hint\nowl,bird,hoots\n', '--map bird=thing', 'OWL'],
  ['place,Paris\nthing,Kite\ntitle,Jaws\n', '--simplify', 'PARIS, KITE, JAWS'],
  ['Clue,Film\nParis,City\nOwl,Bird\n', '--map *=3 --no-header', 'CLUE, PARIS, OWL'],
  ['owl,bird\nyak,beast\nword,code\n', '--map *=3 --no-header', 'OWL, YAK, WORD'],
  ['Week 3\n1. owl - night bird\n2. yak - hairy ox\n', '--clue 3 --delimiter auto', 'OWL, YAK'],
  ['Word\nEat, Pray, Love\n', '--clue 4 --simplify --delimiter none --no-header', 'WORD, EAT PRAY LOVE'],
])('%j with %s', async (source, options, puzzles) => {
  expect(await importInto(source, options)).toEqual({ exitCode: 0, puzzles });
});

test.each(['in.yml', 'in.json'])('a plain list named %s', async (name) => {
  expect(await importInto('owl\nyak\n', '--clue 3', name)).toEqual({ exitCode: 0, puzzles: 'OWL, YAK' });
});
