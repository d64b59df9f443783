/** The command ran, but a puzzle or a clue was refused or not found. The exit code is 1. */
export class Refused extends Error {}

/** The command could not run, because of a bad option, an unusable file or a limit. The exit code is 2. */
export class CannotRun extends Error {}
