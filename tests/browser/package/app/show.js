import { nearest } from "./nearest.js";

export async function show(library, worker) {
  document.body.innerHTML = `<p id="page"></p><p id="worker"></p>
    <puffin-explorer data="penguins" k="5" query="45,17"></puffin-explorer>`;
  worker.onmessage = ({ data }) => document.getElementById("worker").append(data);
  document.getElementById("page").append(await nearest(library));
}
