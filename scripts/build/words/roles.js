// Gives every word a chance in each of the solver's roles, from the facts about it.
import { readFileSync } from 'node:fs';

/** For each role, the weight of each fact. scripts/tune-solver.js writes this file. */
export const WEIGHTS_FILE = 'scripts/build/words/weights.json';

/** Says which words can play each role. The order is that of src/core/hangman/solver/roles.ts. */
const CAN_PLAY = {
  speech: (facts, id) => facts.inSubtitles[id],
  word: (facts, id) => facts.inDictionary[id] || (facts.inWordnet[id] && !isName(facts, id)),
  name: isName,
  firstName: (facts, id) =>
    facts.leadsPerson[id] || facts.firstName[id] || facts.properName[id] || (facts.common[id] && isName(facts, id)),
  surname: isName,
  placeStart: (facts, id) => facts.leadsPlace[id],
  place: (facts, id) => facts.endsPlace[id],
  thingStart: (facts, id) => facts.leadsThing[id],
  thing: (facts, id) => facts.endsThing[id] || facts.plural[id],
  animal: (facts, id) => facts.endsAnimal[id] && facts.inDictionary[id],
  kindOfPerson: (facts, id) => facts.asPerson[id] && facts.inDictionary[id],
  adjective: (facts, id) => facts.asAdjective[id] && facts.inDictionary[id],
  vocabulary: (facts, id) => facts.inDictionary[id],
};

function isName({ inDictionary, properName, firstName, surname, endsPerson, endsPlace }, id) {
  return !inDictionary[id] || properName[id] || firstName[id] || surname[id] || endsPerson[id] || endsPlace[id];
}

/** Returns each role's `name`, its `weights`, and its `members`, which are the indexes of the words that can play it. */
export function listRoles({ words, facts }) {
  const weights = JSON.parse(readFileSync(WEIGHTS_FILE, 'utf8'));
  const everyId = Int32Array.from(words.keys());
  return Object.entries(CAN_PLAY).map(([name, canPlay]) => ({
    name,
    weights: weights[name],
    members: everyId.filter((id) => canPlay(facts, id)),
  }));
}

/** Returns each word's chance in the role. A member's chance is in proportion to exp(the weighted sum of its facts). */
export function computeChances({ weights, members }, { words, facts }) {
  const chances = new Float64Array(words.length);
  for (const [fact, weight] of Object.entries(weights)) {
    const values = facts[fact];
    for (let at = 0; at < members.length; at++) chances[members[at]] += weight * values[members[at]];
  }
  let total = 0;
  for (const id of members) {
    chances[id] = Math.exp(chances[id]);
    total += chances[id];
  }
  for (const id of members) chances[id] /= total;
  return chances;
}
