import { expect, test } from 'vitest';
import { choosePaint } from '../../../src/cli/io/colour.ts';
import { describeStep, drawStep } from '../../../src/cli/screens/hangman/lesson.ts';
import { Marker } from '../../../src/cli/screens/marker.ts';
import { startLesson } from '../../../src/core/practice/lesson.ts';
import { markSlip } from '../../../src/core/practice/slip.ts';
import { fitted } from '../../support/scenes.ts';

const paint = choosePaint(true);
const DEALS = [
  { phrase: 'FRIEND', clue: null, category: null },
  { phrase: 'THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG', clue: 'TITLE', category: 'TITLE' },
  { phrase: 'ЗДРАВСТВУЙТЕ', clue: 'A very long hint. '.repeat(20), category: null, language: 'ru' },
  { phrase: 'SCHOOL', clue: '🏫', category: 'school', picture: true },
  { phrase: 'КОШКА', clue: '🐈', category: 'animals', picture: true, language: 'ru' },
];

test.each([
  [40, 16],
  [80, 24],
])('at %ix%i every step fits, and no question shows its word', (columns, rows) => {
  const marker = new Marker([...'абвгдеёжзийклмнопрстуфхцчшщъыьэюя- ']);
  marker.move('down');
  const busy = {
    praise: 'Yes! BECAUSE is right.',
    notes: ['A note. '.repeat(30)],
    speech: { showsLetters: true },
    marker,
  };
  for (const deal of DEALS) {
    const slip = { name: 'slip', triesLeft: 1, slip: markSlip('x'.repeat(120), deal) };
    const questions = [{ name: 'ask' }, { name: 'ask', wasOtherWord: true }, { name: 'write' }];
    for (const step of [...questions, slip, { name: 'look' }, { name: 'right' }]) {
      for (const details of [{}, { style: { blocks: true } }, { ...busy, style: { blocks: true } }]) {
        const lesson = { ...startLesson('practice', [{ deal, role: 'seen' }], []), step };
        const scene = { lesson, player: 'Wolfeschlegelsteinhausen', notes: [], ...details };
        const text = fitted(drawStep(scene, { columns, rows: rows - 1 }, paint), { columns, rows: rows - 1 });
        const all = `${text} ${describeStep(scene, paint)}`.toUpperCase().replace(/[^\p{L}]/gu, '');
        if (questions.includes(step)) expect(all).not.toContain(deal.phrase.replaceAll(' ', ''));
      }
    }
  }
});
