import { randomLcg } from "d3-random";

export function dice(seed) {
  const unit = randomLcg(seed);
  // Neighbouring seeds start almost alike.
  for (let i = 0; i < 8; i++) unit();
  const below = (count) => Math.floor(unit() * count);
  return {
    unit,
    below,
    chance: (probability) => unit() < probability,
    pick: (choices) => choices[below(choices.length)],
  };
}
