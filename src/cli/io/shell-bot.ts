import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { LONGEST_LINE } from '../../core/rules.ts';
import type { Bot, RunningBot } from '../../tools/arena/arena.ts';
import { readLines } from './input.ts';
import { toJson } from './output.ts';

/** A bot that has left this many bytes unread is not reading its input, so later events are dropped. */
const MAX_UNREAD_BYTES = 1_000_000;

export function shellBot(command: string): Bot {
  return { name: command, start: () => startShell(command) };
}

function startShell(command: string): RunningBot {
  // A detached bot leads its own session, which lets us find every process that it starts. On Windows, a detached
  // process would get its own window instead.
  const detached = process.platform !== 'win32';
  const child = execa(command, { shell: true, detached, stderr: 'inherit', buffer: false, reject: false });
  const tree = (): number[] => (child.pid ? listProcessTree(child.pid) : []);
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  let seenBefore: number[] = [];
  const killTree = (): void => killAll([...tree(), ...seenBefore]);
  process.setMaxListeners(0).on('exit', killTree);
  // A process that the bot leaves behind would keep its output open, and a crash would then look like a timeout.
  const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve)).then(killTree);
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
      if (graceMs > 0 && isRunning()) seenBefore = tree();
      child.stdin.end();
      await Promise.race([exited, setTimeout(graceMs, undefined, { ref: false })]);
      const exitCode = child.exitCode ?? undefined;
      if (isRunning()) killTree();
      child.stdin.destroy();
      child.stdout.destroy();
      await child;
      process.off('exit', killTree);
      return exitCode;
    },
  };
}

/**
 * Lists what must be killed to end a session's leader and everything that it started: its process group and, on systems
 * with /proc, the processes that left the group. The `timeout` and `setsid` commands start such processes.
 */
function listProcessTree(leader: number): number[] {
  const processes = existsSync('/proc/self/stat') ? readdirSync('/proc').flatMap(readProcessInfo) : [];
  const tree = new Set([leader]);
  for (const member of tree) {
    for (const { pid, parent, session } of processes) if (parent === member || session === member) tree.add(pid);
  }
  // The leader's id may belong to another process by now. The group's id, written as a negative number, is safe to use.
  tree.delete(leader);
  return [-leader, ...tree];
}

/** This function is synchronous, so that it can run while the arena exits. */
function killAll(tree: number[]): void {
  for (const pid of tree) {
    try {
      if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(Math.abs(pid)), '/t', '/f']);
      else process.kill(pid, 'SIGKILL');
    } catch {
      // The process has already exited.
    }
  }
}

function readProcessInfo(entry: string): { pid: number; parent: number; session: number }[] {
  if (!/^\d+$/.test(entry)) return [];
  try {
    const stat = readFileSync(`/proc/${entry}/stat`, 'latin1');
    const [, parent, , session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [{ pid: Number(entry), parent: Number(parent), session: Number(session) }];
  } catch {
    return [];
  }
}
