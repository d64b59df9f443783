import envPaths from 'env-paths';

/** The user's own folder, which need not exist yet. */
export function userFolder(): string {
  return envPaths('hangman', { suffix: '' }).data;
}
