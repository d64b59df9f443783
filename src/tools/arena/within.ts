export function within<Result>(ms: number, work: Promise<Result>): Promise<Result | 'timeout'> {
  return new Promise((resolve, reject) => {
    // If it was the arena that stalled, as under Ctrl-Z, the answer is waiting to be read: timers run before input does.
    const timer = setTimeout(() => setImmediate(resolve, 'timeout'), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
