import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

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
