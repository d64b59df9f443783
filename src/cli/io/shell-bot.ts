import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { CannotRun } from '../../core/errors.ts';
import { LONGEST_LINE } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import type { Bot } from '../../tools/arena/arena.ts';
import type { RunningBot } from '../../tools/arena/bot-player.ts';
import { errorCode, unlessItFails } from '../../tools/files/file-errors.ts';
import { readLines } from './input.ts';
import { toJson } from './output.ts';

type BotProcess = ChildProcessByStdio<Writable, Readable, null>;

/** A bot that has left this many bytes unread is not reading its input, so later events are dropped. */
const MAX_UNREAD_BYTES = 1_000_000;

/** These errors mean that the system has run out of open files, processes or memory. */
const SHORTAGES = ['EMFILE', 'ENFILE', 'EAGAIN', 'ENOMEM'];

/** Returns a bot that runs as a shell command. Whenever the bot stops, every process that it started is killed. */
export function shellBot(command: string): Bot {
  return { name: command, start: async () => connect(await startProcess(command)) };
}

async function startProcess(command: string): Promise<BotProcess> {
  try {
    // A detached bot leads its own session, which lets us find every process that it starts. On Windows, a detached
    // process would get its own window instead.
    const detached = process.platform !== 'win32';
    const child = spawn(command, { shell: true, detached, stdio: ['pipe', 'pipe', 'inherit'] });
    if (child.pid === undefined) throw (await once(child, 'error'))[0];
    return child;
  } catch (error) {
    const cause = SHORTAGES.includes(errorCode(error) ?? '')
      ? 'the system cannot run so many at once; lower --jobs'
      : (error as Error).message;
    throw new CannotRun(`cannot start the bot ${quote(command)}: ${cause}`);
  }
}

function connect(child: BotProcess): RunningBot {
  const pid = child.pid as number;
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  let listedEarlier: number[] = [];

  // This function is synchronous, so that it can run while the arena exits.
  function killTree(): void {
    if (process.platform !== 'win32') {
      for (const member of [...listProcessTree(pid), ...listedEarlier])
        unlessItFails(() => process.kill(member, 'SIGKILL'));
    } else if (isRunning()) {
      // Windows soon gives the id of a process that has exited to another process, which taskkill would then kill.
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    }
  }

  process.setMaxListeners(0).on('exit', killTree);
  // A process that the bot leaves behind would keep its output open, and a crash would then look like a timeout.
  const exited = once(child, 'exit').then(() => {
    killTree();
    process.off('exit', killTree);
  });
  // Writing fails if the bot has exited. The end of its output reports that.
  child.stdin.on('error', () => {});
  const lines = readLines(child.stdout, LONGEST_LINE);
  let stopped = false;

  return {
    send(event) {
      if (child.stdin.writable && child.stdin.writableLength < MAX_UNREAD_BYTES)
        child.stdin.write(`${toJson(event)}\n`);
    },
    // Stopping destroys the stream, which fails any read that is under way.
    nextLine: async () => (stopped ? undefined : (await lines.next().catch(() => undefined))?.value),
    async stop(graceMs) {
      stopped = true;
      // The bot's children are listed now. After the bot exits, a child in another session cannot be traced to it.
      if (graceMs > 0 && isRunning()) listedEarlier = listProcessTree(pid);
      child.stdin.end();
      await Promise.race([exited, setTimeout(graceMs, undefined, { ref: false })]);
      const exitCode = child.exitCode ?? undefined;
      if (isRunning()) {
        killTree();
        // This ends the shell even if taskkill is missing or has failed.
        child.kill('SIGKILL');
      }
      child.stdin.destroy();
      child.stdout.destroy();
      await exited;
      return exitCode;
    },
  };
}

/**
 * Lists what must be killed to end a session's leader and everything that it started: its process group and, on systems
 * with /proc, the processes that left the group. The `timeout` and `setsid` commands start such processes.
 */
function listProcessTree(leader: number): number[] {
  const processes = listProcesses();
  const tree = new Set([leader]);
  for (const member of tree) {
    for (const { pid, parent, session } of processes) if (parent === member || session === member) tree.add(pid);
  }
  // The leader's id may belong to another process by now. The group's id, written as a negative number, is safe to use.
  tree.delete(leader);
  return [-leader, ...tree];
}

function listProcesses(): { pid: number; parent: number; session: number }[] {
  // A process can exit at any moment, and some systems have no /proc. Neither is an error here.
  const pids = (unlessItFails(() => readdirSync('/proc')) ?? []).filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    const stat = unlessItFails(() => readFileSync(`/proc/${pid}/stat`, 'latin1'));
    if (!stat) return [];
    const [, parent, , session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { pid: Number(pid), parent: Number(parent), session: Number(session) };
  });
}
