// Ctrl-C normally ends the program at once. A command that has results to print first can catch it instead.

/** Programs such as npx pass Ctrl-C on, so one key press can arrive twice. A repeat within this time is ignored. */
const REPEAT_MS = 1000;

let controller: AbortController | undefined;

/** Returns a signal that the next Ctrl-C aborts. The caller must then finish soon. A later Ctrl-C ends the program. */
export function catchInterrupt(): AbortSignal {
  controller = new AbortController();
  return controller.signal;
}

/** Passes a Ctrl-C to the command that catches it. Returns false if there is none. */
export function deliverInterrupt(): boolean {
  if (!controller) return false;
  controller.abort();
  setTimeout(() => {
    controller = undefined;
  }, REPEAT_MS).unref();
  return true;
}
