import { expect } from "vitest";

/** The message of the error that `call` must throw. */
export function refusal(call, ErrorKind) {
  let thrown: Error;
  try {
    call();
  } catch (error) {
    thrown = error;
  }
  expect(thrown, `${call}`).toBeInstanceOf(ErrorKind);
  return thrown.message;
}
