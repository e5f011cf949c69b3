import { expect, htmlPage, test } from "../support";

async function runUnder(page, server, policy, code) {
  const body = htmlPage(
    '<puffin-exercise name="code-distance-to-box" seed="7"></puffin-exercise>',
    '<script src="puffin-trees.js"></script>',
  );
  await page.goto(server.add("course.html", body, { "content-security-policy": policy }));
  await page.locator(".cm-content").fill(code);
  await page.getByRole("button", { name: "Run", exact: true }).click();
}

const BROKEN = "const first = 1;\nconst second = ;";

// With no worker, the error comes with no message, as a syntax error does in Firefox.
for (const policy of ["worker-src blob:", "worker-src 'none'"]) {
  test(`a syntax error has its line under ${policy}`, async ({ page, server, pageErrors }) => {
    await runUnder(page, server, policy, BROKEN);
    await expect(page.getByText(/SyntaxError.*\(line 2\)/)).toBeVisible();
    expect(pageErrors.splice(0).filter((error) => !/worker/.test(error))).toEqual([]);
  });
}

test("sound code that may have no worker is not run, and the policy is named", async ({
  page,
  server,
  pageErrors,
}) => {
  await runUnder(page, server, "worker-src 'none'", 'console.error("It ran.");');
  await expect(page.getByRole("alert")).toContainText("security policy");
  expect(pageErrors.splice(0).filter((error) => !/worker/.test(error))).toEqual([]);
});

test.describe("a slip in code is placed", () => {
  test("an error that is thrown has its line", async ({ page, server }) => {
    const code = "function distanceToBox() {\n  const gap = 1;\n  return gaps;\n}";
    await runUnder(page, server, "worker-src blob:", code);
    await expect(page.getByText(/ReferenceError.*gaps.*\(line 3\)/)).toBeVisible();
  });

  test("a renamed function is asked for by name", async ({ page, server }) => {
    await runUnder(page, server, "worker-src blob:", "function mine() {}");
    await expect(page.getByText("It must have a function called distanceToBox.")).toBeVisible();
  });
});
