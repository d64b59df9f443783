import { expect, test } from 'vitest';
import { dialectOf } from '../../../src/tools/csv/dialect.ts';

test.each([
  ['a misquoted first line with a comma', '"OWL, THE;1\n"CAT";2\n"DOG";3', ';'],
  ['a tab at the start', '\t"OWL",1\n"CAT",2', ','],
  ['a title with a comma', 'Quiz night, week one\nowl\t1\t\t\n', '\t'],
  ['one record in another dialect', 'A;1\r b , "2.0" ,,\r"C",3\x1a', ','],
  ['as many records in each', 'A;1\nB,2\n', ';'],
  ['many bad lines in another dialect', 'A,1\nR2D2;5\n3;B\nC;9\n', ','],
  ['no record at all', 'a;b,c\nd,e\n', ';'],
  ['a sep= line', 'sep=;\nA,1\nB,2\n', ';'],
])('a puzzle file with %s is divided as its records are', (_, text, separator) => {
  expect(dialectOf(text).separator).toBe(separator);
});

test('a clue file is judged by its own rows', () => {
  expect(dialectOf('Clues, in German\n1;Person, Gruppe\n2;Ort\n', 'clues').separator).toBe(';');
});

test('a line of millions of separators is just a bad line', () => {
  expect(dialectOf(`A;1\nA,1${','.repeat(20_000_000)}x`).separator).toBe(';');
});

test.each(['\u2028', '\u2029'])(
  'only CR and LF divide the lines that choose the separator, and %j does not',
  (mark) => {
    expect(dialectOf(`a,1\nb;1${mark}c;1${mark}d;1\n`).separator).toBe(',');
    expect(dialectOf(`a,1\nb;1\n${mark.repeat(1_000_000)}`).separator).toBe(',');
    expect(dialectOf(`1,a\n2;b\n${mark.repeat(1_000_000)}`, 'clues').separator).toBe(',');
  },
);
