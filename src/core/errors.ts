/** The command ran and the answer is no: a puzzle or a clue was refused or not found. */
export class Refused extends Error {}

/** The command could not run: a bad option, an unusable file, a limit passed. */
export class CannotRun extends Error {}
