import { expect, test } from 'vitest';
import { played, reading } from '../../../support/word-lists.ts';

const TWO_TABLES = `# Words
Here are the words of the week.

## Birds

| Word | Hint |
| --- | --- |
| **owl** | hoots &amp; hunts |

More prose stands here.

## Fish

Meaning | Term
--- | ---
swims | [cod](cod.md)
`;

test.each([
  ['front matter', '---\ntitle: Mine\ntags:\n  - a\n---\n# Words\n\n- owl\n- yak\n', 'OWL; YAK'],
  ['an opening comment', '<!-- mine -->\n- owl\n- yak', 'OWL; YAK'],
  ['tables with different columns', TWO_TABLES, 'OWL <Birds> (hoots & hunts); COD <Fish> (swims)'],
  ['terms in bold', '- **owl** - hunts\n- **yak:** grunts\n- **emu -**runs', 'OWL (hunts); YAK (grunts); EMU (runs)'],
])('Markdown with %s is read under any name', async (_, text, entries) => {
  expect(await played(text, { path: 'a.md' })).toBe(entries);
  expect(await played(text.replaceAll('\n', '\r\n'))).toBe(entries);
});

test.each([
  ['no item or table', '# Mine\nowl\nyak', 'OWL; YAK'],
  ['a table of contents', '- [Birds](#birds)\n\n## Birds\n1. `owl`\n\n## Fish\n- [x] *cod*', 'OWL <Birds>; COD <Fish>'],
  [
    'nested lists',
    '- Birds\n  - owl\n  - emu\n- yak\n  - An ox with long hair.',
    'OWL <Birds>; EMU <Birds>; YAK (An ox with long hair.)',
  ],
  [
    'words below its headings',
    '# Mine\n## One\na, b, c, d\n## Two\ne, f, g, h\n## Three\ni, j, k, l',
    [...'ABCDEFGHIJKL'].map((word, at) => `${word} <${['One', 'Two', 'Three'][at >> 2]}>`).join('; '),
  ],
  ['an item that lost its space', '- rome\n-paris\n- lima', 'ROME; PARIS; LIMA'],
  ['an item that lost its mark', '- Run, Lola, Run\nanswer\n- lima', 'RUN, LOLA, RUN; ANSWER; LIMA'],
  ['a hint below each item', '- owl\n  night bird\n- yak\n  hairy ox', 'OWL (night bird); YAK (hairy ox)'],
  ['no-break spaces after its marks', '-\u00a0owl\n- yak\n-\u00a0emu\n\n1.\u00a0cod', 'OWL; YAK; EMU; COD'],
  ['entities', '- caf&eacute;\n- R&amp;B\n- AT&T', 'CAFÉ; R&B; AT&T'],
  ['reference links', '- [owl][1]\n- yak\n\n[1]: owl.md', 'OWL; YAK'],
  ['a fence inside a longer one', '````\n```\n- not this\n```\n````\n- owl', 'OWL'],
  ['front matter above plain words', '---\ntitle: Mine\n---\nowl\nyak', 'OWL; YAK'],
  ['one hint nested in each item', '- owl\n  - night bird\n- yak\n  - hairy ox', 'OWL (night bird); YAK (hairy ox)'],
  ['code', '```\n- not this\n```\n\n- owl', 'OWL'],
  ['a glossary in bold', '**owl**: a bird\n\n**yak**: an ox', 'OWL (a bird); YAK (an ox)'],
  [
    'a glossary of headings',
    '# Mine\n## 1. owl\nA bird.\n## 2. yak\nAn ox.\n## 3. cod\nA fish.',
    'OWL (A bird.); YAK (An ox.); COD (A fish.)',
  ],
])('a Markdown file with %s', async (_, text, entries) => expect(await played(text, { path: 'a.md' })).toBe(entries));

test.each([
  [`${'|a'.repeat(1000)}|\n${'|-'.repeat(1000)}|\n${'x\n'.repeat(6000)}`, /over the limit of 200 columns/],
  [`${'> '.repeat(5000)}- owl\n\n- yak`, /over the limit of 32 levels/],
  [`- owl\n${'yak\n'.repeat(60_000)}`, /a.md:1: .*5,000 lines in one item/],
  ['- owl\n'.repeat(800_000), /over the limit of .* for Markdown/],
])('Markdown past a limit is refused (%#)', (text, cause) =>
  expect(reading(text, { path: 'a.md' })).rejects.toThrow(cause),
);

test.each(['```text\nowl\nyak\n```', '    owl\n    yak', '> owl\n> yak'])(
  'the prose above %j is not played in place of the words',
  (words) =>
    expect(reading(`Here are my words\n\n${words}\n`, { path: 'a.md' })).rejects.toThrow(
      /a.md:3: this code or quotation/,
    ),
);

test('a short quotation above plain words is passed over', async () =>
  expect(await played('> Learn these\n\nowl\nyak\n', { path: 'a.md' })).toBe('OWL; YAK'));
