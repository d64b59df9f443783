import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { LONGEST_LINE } from '../../core/rules.ts';
import type { Bot, RunningBot } from '../../tools/arena/arena.ts';
import { readLines } from './input.ts';
import { toJson } from './output.ts';

/** A bot that is this many bytes behind is not reading at all, so no more is kept for it. */
const LONGEST_BACKLOG = 1_000_000;

export function shellBot(command: string): Bot {
  return { name: command, start: () => startShell(command) };
}

function startShell(command: string): RunningBot {
  // Detached, it leads a session, by which all that it starts can be found. Windows would give it a window instead.
  const detached = process.platform !== 'win32';
  const child = execa(command, { shell: true, detached, stderr: 'inherit', buffer: false, reject: false });
  const family = (): number[] => (child.pid ? familyOf(child.pid) : []);
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  let seenBefore: number[] = [];
  const killFamily = (): void => killAll([...family(), ...seenBefore]);
  process.setMaxListeners(0).on('exit', killFamily);
  // What it leaves running would hold its output open, and pass a crash off as silence.
  const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve)).then(killFamily);
  const lines = readLines(child.stdout, LONGEST_LINE);
  let stopped = false;

  return {
    send(event) {
      if (child.stdin.writable && child.stdin.writableLength < LONGEST_BACKLOG) child.stdin.write(`${toJson(event)}\n`);
    },
    // Stopping destroys the stream, which fails any read that is under way.
    nextLine: async () => (stopped ? undefined : (await lines.next().catch(() => undefined))?.value),
    async stop(graceMs) {
      stopped = true;
      // Once it has exited, a child in a session of its own can no longer be traced to it.
      if (graceMs > 0 && isRunning()) seenBefore = family();
      child.stdin.end();
      await Promise.race([exited, setTimeout(graceMs, undefined, { ref: false })]);
      const exitCode = child.exitCode ?? undefined;
      if (isRunning()) killFamily();
      child.stdin.destroy();
      child.stdout.destroy();
      await child;
      process.off('exit', killFamily);
      return exitCode;
    },
  };
}

/**
 * What to kill to end the leader of a session and all that it started. That is its process group and, where /proc
 * tells, the processes that left the group, as `timeout` and `setsid` make theirs do.
 */
export function familyOf(leader: number): number[] {
  const processes = existsSync('/proc/self/stat') ? readdirSync('/proc').flatMap(lineage) : [];
  const family = new Set([leader]);
  for (const member of family) {
    for (const { pid, parent, session } of processes) if (parent === member || session === member) family.add(pid);
  }
  // Its own number may be another process's by now, but not while its group lives.
  family.delete(leader);
  return [-leader, ...family];
}

/** Synchronous, so that it can run as the arena exits. */
export function killAll(family: number[]): void {
  for (const pid of family) {
    try {
      if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(Math.abs(pid)), '/t', '/f']);
      else process.kill(pid, 'SIGKILL');
    } catch {
      // It has already gone.
    }
  }
}

function lineage(entry: string): { pid: number; parent: number; session: number }[] {
  if (!/^\d+$/.test(entry)) return [];
  try {
    const stat = readFileSync(`/proc/${entry}/stat`, 'latin1');
    const [, parent, , session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [{ pid: Number(entry), parent: Number(parent), session: Number(session) }];
  } catch {
    return [];
  }
}
