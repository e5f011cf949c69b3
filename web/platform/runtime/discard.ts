const LEAST_WORTHWHILE_BYTES = 1_000_000;

/**
 * Frees large arrays now, as an idle worker may not collect its garbage for a long time. They are
 * handed to a port that nobody listens to, and must not be used again.
 */
export function discard(...arrays: ArrayBufferView[]): void {
  const large = arrays
    .map(({ buffer }) => buffer)
    .filter(({ byteLength }) => byteLength >= LEAST_WORTHWHILE_BYTES);
  if (large.length === 0) return;
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, large);
  port1.close();
}
