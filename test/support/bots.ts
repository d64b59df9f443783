import { runBot } from '../../src/tools/arena/arena.ts';

export const HANG = Symbol('hang');

/** Returns a bot with no process. `answer` gets a board and returns a line or several, undefined to exit, or HANG. */
export function fakeBot(answer, name = 'fake') {
  const lives = [];
  async function start() {
    const life = { events: [], stopped: false };
    const lines = [];
    lives.push(life);
    return {
      send(event) {
        life.events.push(event);
        if (event.board?.status === 'playing') lines.push(...[answer(event.board)].flat());
      },
      nextLine: async () => (lines[0] === HANG ? new Promise(() => {}) : lines.shift()),
      async stop() {
        life.stopped = true;
      },
    };
  }
  return { name, start, lives };
}

export const spelling = (letters) => (board) => [...letters].find((one) => !board.guessed.includes(one)) ?? 'giveup';

/** Plays the bot in the arena. Each puzzle is a phrase, or a phrase and its category. */
export function runOn(puzzles, bot, { rules, ...options } = {}) {
  const deal = (round) => {
    const [phrase, category = null] = [puzzles[round - 1]].flat();
    return { number: round, phrase, clue: category, category, ...rules };
  };
  return runBot(bot, { rounds: puzzles.length, seed: 7, deal }, { jobs: 1, timeoutMs: 9000, onGame() {}, ...options });
}
