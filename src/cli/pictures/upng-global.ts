// The sixel package assigns this without declaring it, which the strict bundle allows only if it exists.
Object.assign(globalThis, { UPNG: undefined });
