// Runs a built `hangman` inside this process, which is many times as fast as starting Node for each command.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { runInThisContext } from 'node:vm';

/** Returns a function that runs one command line, with fresh state, on the build in this `dist` folder. */
export function loadBuild(dist) {
  const filename = resolve(dist, 'program.cjs');
  const program = runInThisContext(`(function (require, __filename, process) {${readFileSync(filename, 'latin1')}\n})`);
  const requireBeside = createRequire(filename);

  return (args, input = '') =>
    new Promise((done) => {
      const output = { stdout: '', stderr: '' };
      const ignore = () => {};
      const stream = (name) => ({
        on: ignore,
        write(text) {
          output[name] += text;
          return true;
        },
      });
      const finish = (exitCode) => done({ exitCode, ...output });
      const values = {
        argv: [process.execPath, filename, ...args],
        env: {},
        stdin: Readable.from([Buffer.from(input)]),
        stdout: stream('stdout'),
        stderr: stream('stderr'),
        on: ignore,
        exit: finish,
      };
      const standIn = new Proxy(process, {
        get: (_, name) => values[name] ?? process[name],
        set: (_, name, value) => name !== 'exitCode' || finish(value) || true,
      });
      program((name) => (/^(node:)?process$/.test(name) ? standIn : requireBeside(name)), filename, standIn);
    });
}
