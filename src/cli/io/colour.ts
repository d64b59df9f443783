import picocolors from 'picocolors';

/** Functions that colour text. `colours` is how many colours the terminal has, or 0 if colour is off. */
export type Paint = ReturnType<typeof picocolors.createColors> & { colours: number };

const TRUE_COLOUR = 2 ** 24;

/** The option decides, then FORCE_COLOR, then NO_COLOR, then whether the output is a terminal. */
export function choosePaint(option: boolean | undefined): Paint {
  const { FORCE_COLOR, NO_COLOR } = process.env;
  const forced = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : undefined;
  const enabled = option ?? forced ?? (!NO_COLOR && isTerminal(process.stdout));
  const paint = { ...picocolors.createColors(enabled), colours: enabled ? coloursOfTerminal() : 0 };
  if (paint.colours < 256) return paint;
  // The basic yellow, cyan and green are hard to read on white. These middle tones work on white and on black.
  const ink = (code: number) => (text: unknown) => `\x1b[38;5;${code}m${text}\x1b[39m`;
  return { ...paint, red: ink(196), green: ink(34), yellow: ink(166), cyan: ink(32) };
}

/** Node's `getColorDepth` gives kitty, Alacritty and foot too few colours for flags, and lets NO_COLOR overrule --color. */
function coloursOfTerminal(): number {
  const { FORCE_COLOR, COLORTERM, WT_SESSION, TERM } = process.env;
  if (FORCE_COLOR === '3' || COLORTERM === 'truecolor' || COLORTERM === '24bit' || WT_SESSION) return TRUE_COLOUR;
  // Windows sets no TERM.
  return FORCE_COLOR === '2' || !TERM || /256|direct|kitty|alacritty|foot|wezterm|ghostty/.test(TERM) ? 256 : 16;
}

export function isTerminal(stream: { isTTY?: boolean }): boolean {
  return Boolean(stream.isTTY) && process.env.TERM !== 'dumb';
}

/** Whether the program runs in tmux or GNU screen. Both can be set to any TERM, so their own variables count too. */
export function isInsideMultiplexer(term = process.env.TERM ?? ''): boolean {
  return Boolean(process.env.TMUX || process.env.STY) || /^(tmux|screen)/.test(term);
}
