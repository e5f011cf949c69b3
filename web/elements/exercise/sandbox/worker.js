// The head of the worker's script. The learner's code follows it, and `learnersFunction` gives the
// function called `name`, if there is one. `head` is the number of lines before the learner's.
self.startChecking = (learnersFunction, name, head) => {
  const send = self.postMessage.bind(self);
  // Only this file talks to the page, so a stray loop cannot flood it with messages.
  self.postMessage = () => {};

  const describe = (value) => {
    const plain = typeof value === "object" ? JSON.stringify(value) : String(value);
    return plain.slice(0, 200);
  };
  let logs = [];
  console.log = (...values) => {
    if (logs.length < 20) logs.push(values.map(describe).join(" "));
  };

  const summarise = (value) => {
    if (Number.isFinite(value) || typeof value === "boolean") return value;
    if (Array.isArray(value) && value.length <= 8 && value.every(Number.isFinite)) return value;
    return typeof value === "string" ? `the text "${value.slice(0, 100)}"` : describe(value);
  };

  /** Notes the order in which the code first reads each node's point. */
  const watched = (node, reads) =>
    node && {
      axis: node.axis,
      left: watched(node.left, reads),
      right: watched(node.right, reads),
      get point() {
        reads.add(node.id);
        return node.point;
      },
    };

  /** In every browser, a frame of a stack ends with its line and column, and the innermost is first. */
  const whereThrown = (error) => {
    const frames = String(error?.stack).matchAll(/:(\d+):\d+\)?$/gm);
    const line = Number(frames.next().value?.[1]) - head;
    return line > 0 ? ` (line ${line})` : "";
  };

  self.onmessage = ({ data: cases }) => {
    const attempt = learnersFunction();
    if (!attempt) {
      send({ type: "error", message: `It must have a function called ${name}.`, line: 0 });
      return;
    }
    for (const args of cases) {
      const reads = new Set();
      const given = args.map((arg) => (arg?.point ? watched(arg, reads) : arg));
      logs = [];
      let output;
      try {
        output = { value: summarise(attempt(...given)), reads: [...reads] };
      } catch (error) {
        output = { error: String(error).slice(0, 180) + whereThrown(error) };
      }
      send({ type: "output", output, logs });
    }
  };
  send({ type: "started" });
};
