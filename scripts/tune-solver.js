// Fits the solver's two tables to the words of the first 600 bundled puzzles, by expectation-maximisation:
// the weight of each fact in each role, and the mix of roles for each kind of puzzle. It never adds a word.
// Run `node scripts/tune-solver.js`, then `npm run format`.
import { readFileSync, writeFileSync } from 'node:fs';
import { gatherFacts } from './build/words/facts.js';
import { computeChances, listRoles, WEIGHTS_FILE } from './build/words/roles.js';

const MIXES_FILE = 'src/core/hangman/solver/mixes.json';
/** The later puzzles are kept for testing. */
const TUNING_PUZZLES = 600;
/** The kinds of puzzle, in the order of their clue codes. */
const KINDS = ['person', 'place', 'thing', 'title', 'character'];
const ROUNDS = 10;
/** This pulls each weight towards 0, so that a few puzzles cannot make it large. */
const PENALTY = 2;
/** Every mix counts as having seen each role this many times, so that no role is ruled out. */
const PRIOR_COUNT = 0.3;
/**
 * A list without clues is often plain vocabulary, which the bundled puzzles are not. So the role `vocabulary` is not
 * fitted, and the mixes of the kind `any` give it this much on top of the fitted 100.
 */
const VOCABULARY_SHARES = { only: 150, first: 30, middle: 30, last: 30 };

const gathered = gatherFacts();
const roles = listRoles(gathered);
const VOCABULARY = roles.findIndex(({ name }) => name === 'vocabulary');
const samples = readSamples();
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

let mixes = {};
for (let round = 1; round <= ROUNDS; round++) {
  const chances = roles.map((role) => computeChances(role, gathered));
  let bits = 0;
  for (const sample of samples) {
    const parts = chances.map((ofRole, role) => ofRole[sample.id] * (mixes[sample.kind]?.[sample.position][role] ?? 8));
    sample.shares = parts.map((part) => part / sum(parts));
    bits -= Math.log2(sum(parts) / 100);
  }
  mixes = fitMixes();
  for (const [at, role] of roles.entries()) if (at !== VOCABULARY) improveWeights(role, at, chances[at]);
  if (round % 5 === 0) console.log(`Round ${round}: ${(bits / samples.length).toFixed(3)} bits a word`);
}

const roundNumbers = (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
const weights = Object.fromEntries(roles.map((role) => [role.name, role.weights]));
for (const [position, mix] of Object.entries(mixes.any)) {
  mixes.any[position] = toPercentages(mix.with(VOCABULARY, mix[VOCABULARY] + VOCABULARY_SHARES[position]));
}
writeFileSync(WEIGHTS_FILE, JSON.stringify(weights, roundNumbers, 2));
writeFileSync(MIXES_FILE, JSON.stringify(mixes));

/** Returns one sample for each known word of the tuning puzzles. */
function readSamples() {
  const records = [...readFileSync('data/HMPuzz.dat', 'utf8').matchAll(/"(.+)",(\d)/g)].slice(0, TUNING_PUZZLES);
  const found = records.flatMap(([, puzzle, code]) =>
    puzzle
      .toLowerCase()
      .split(' ')
      .map((word, at, { length }) => ({
        id: gathered.ids.get(word),
        kind: KINDS[code - 1],
        position: length === 1 ? 'only' : at === 0 ? 'first' : at === length - 1 ? 'last' : 'middle',
      })),
  );
  return found.filter(({ id }) => id !== undefined);
}

/** Returns the percentage of each role, for each kind of puzzle and position of a word. */
function fitMixes() {
  const fitMix = (kind, position) => {
    const fitting = samples.filter((sample) => sample.position === position && [sample.kind, 'any'].includes(kind));
    const counts = roles.map((_, role) => PRIOR_COUNT + sum(fitting.map(({ shares }) => shares[role])));
    return [position, toPercentages(counts)];
  };
  const positions = ['only', 'first', 'middle', 'last'];
  return Object.fromEntries(
    [...KINDS, 'any'].map((kind) => [kind, Object.fromEntries(positions.map((position) => fitMix(kind, position)))]),
  );
}

function toPercentages(counts) {
  return counts.map((count) => Math.round((1000 * count) / sum(counts)) / 10);
}

/** Takes a cautious Newton step for each weight, towards the value at which the role predicts its samples best. */
function improveWeights(role, at, firstChances) {
  const count = sum(samples.map(({ shares }) => shares[at]));
  let chances = firstChances;
  for (const fact of Object.keys(role.weights)) {
    const values = gathered.facts[fact];
    let [mean, meanSquare] = [0, 0];
    for (const id of role.members) {
      mean += chances[id] * values[id];
      meanSquare += chances[id] * values[id] ** 2;
    }
    const seen = sum(samples.map(({ id, shares }) => shares[at] * values[id]));
    const step = (seen - count * mean - PENALTY * role.weights[fact]) / (count * (meanSquare - mean ** 2) + PENALTY);
    role.weights[fact] += Math.max(-0.5, Math.min(0.5, step));
    chances = computeChances(role, gathered);
  }
}
