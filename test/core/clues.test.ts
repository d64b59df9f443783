import { expect, test } from 'vitest';
import { findClue, STANDARD_CLUES } from '../../src/core/clues.ts';

test('a clue is typed as its code, its description or its first word', () => {
  const typed = ['4', 'title', 'person', ' Fictional  character', 'group', '6'];
  expect(typed.map((one) => findClue(STANDARD_CLUES, one))).toEqual([4, 4, 1, 5, undefined, undefined]);
});

test('a first word that two share means neither, and a whole description beats a first word', () => {
  const clues = new Map([
    [1, 'Film star'],
    [2, 'Film title'],
    [3, 'Été'],
    [4, 'Été indien'],
  ]);
  expect(['film', 'film title', 'ÉTÉ', '5'].map((one) => findClue(clues, one))).toEqual([undefined, 2, 3, undefined]);
});
