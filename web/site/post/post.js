const stranger = document.getElementById("stranger");

// Attributes are live: set one and the figure follows.
for (const button of document.querySelectorAll("[data-query]")) {
  button.addEventListener("click", () => stranger.setAttribute("query", button.dataset.query));
}

// The scene is plain data that can be read and written.
document.getElementById("jury").addEventListener("input", ({ target }) => {
  const map = document.getElementById("map");
  map.scene = { ...map.scene, k: target.valueAsNumber };
  document.getElementById("jury-size").value = target.value;
});

// Events let the prose quote the figure.
async function describeStranger() {
  await stranger.ready;
  const [length, depth] = stranger.scene.query.map((value) => value.toFixed(1));
  const farthest = stranger.neighbors.at(-1).distance.toFixed(1);
  document.getElementById("verdict").textContent =
    `This bill is ${length} mm long and ${depth} mm deep. ` +
    `Its five best matches are all within ${farthest} mm of that.`;
}

stranger.addEventListener("scenechange", describeStranger);
describeStranger();
