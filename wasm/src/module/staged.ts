/** Where points were last staged. A loop of single calls finds the same room there every time. */
export const staged = { bytes: -1, address: 0 };

/** For whenever that memory is freed, or a filter's own takes its place. */
export function forgetStaged(): void {
  staged.bytes = -1;
}
