import picocolors from 'picocolors';

export type Paint = ReturnType<typeof picocolors.createColors> & { trueColour: boolean };

/** The option decides, then FORCE_COLOR, then NO_COLOR, then whether the output is a terminal. */
export function choosePaint(option: boolean | undefined): Paint {
  const { FORCE_COLOR, NO_COLOR, COLORTERM, WT_SESSION } = process.env;
  const forced = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : undefined;
  const enabled = option ?? forced ?? (!NO_COLOR && isTerminal(process.stdout));
  const trueColour = FORCE_COLOR === '3' || COLORTERM === 'truecolor' || COLORTERM === '24bit' || Boolean(WT_SESSION);
  return { ...picocolors.createColors(enabled), trueColour };
}

export function isTerminal(stream: { isTTY?: boolean }): boolean {
  return Boolean(stream.isTTY) && process.env.TERM !== 'dumb';
}
