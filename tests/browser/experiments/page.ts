import { expect } from "../support";

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const finished = (page) =>
  expect(page.locator(".lab")).toHaveAttribute("data-state", "finished");
