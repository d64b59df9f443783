// Installs what is missing, then builds. It runs before any dependency exists, so it imports none.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { name, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

if (Object.keys(devDependencies).some((dependency) => !existsSync(join('node_modules', dependency)))) {
  // Its report goes to stderr, so that `npm start` prints only the game.
  execSync('npm ci --global=false --include=dev --ignore-scripts --dry-run=false --no-audit --no-fund', {
    stdio: ['ignore', 2, 2],
  });
}
await import('./build/build.js');

// In a global install from git, npm links the package to its temporary clone and then unpacks through that link.
const { npm_config_global: global, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: fromGit } = process.env;
if (global === 'true' && prefix && fromGit) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (
    lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink() &&
    realpathSync(installed) === realpathSync('.')
  ) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
