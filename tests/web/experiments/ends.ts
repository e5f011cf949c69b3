/** Written out, as Playwright cannot import an experiment. `captions.test.ts` holds them to the real controls. */
export const ENDS = {
  size: { points: [8192, 1048576], dimensions: [1, 16], leaf: [1, 32], k: [1, 20] },
  dimension: { intrinsic: ["all", 4], points: [256, 65536], leaf: [1, 32] },
  circle: { points: [256, 4096], leaf: [2, 32], axis: ["cycle", "widest"] },
  "all-neighbors": { points: [1024, 262144], dimensions: [2, 32], cost: ["steps", "time"] },
  alpha: { points: [1024, 65536], dimensions: [2, 16], k: [1, 20] },
  defeatist: { leaf: [16, 1024], k: [1, 16], intrinsic: [1, 16], axis: ["cycle", "widest"] },
  curse: { points: [125, 2000], intrinsic: ["all", 4], k: [1, 15], noise: [2, 32] },
  regression: { k: [1, 100], houses: [25, 700], features: [1, 20] },
  articles: { k: [1, 10], trees: [1, 32] },
  digits: { k: [1, 15] },
};

/** Ends that meet, and the settings that are not a list of values. */
const CORNERS = {
  size: ["dimensions=16 leaf=1 points=8192", "dimensions=8 points=32768"],
  dimension: ["intrinsic=2 leaf=1", "points=256 leaf=32"],
  circle: ["points=256 leaf=32"],
  "all-neighbors": ["points=1024 dimensions=32", "points=1024 dimensions=32 cost=time"],
  alpha: ["points=1024 dimensions=16 k=20"],
  defeatist: ["leaf=1024 intrinsic=1"],
  curse: ["points=125 k=15 noise=2"],
  regression: [
    "houses=25 features=20",
    "houses=25 k=100",
    "gap=none",
    "gap=0-5000",
    "gap=0-100",
    "gap=4500-5000",
    "gap=1000-5000",
    "gap=0-2500 houses=25",
  ],
  articles: ["sentence=The+war+in+Afghanistan+zzyzx", "sentence=to+be+or+not", "sentence=pharaohs"],
  digits: ["drawing=", "drawing=AA__.A__A k=3"],
};

/** The defaults, each end of each control, and the corners, as an author would write them. */
export function trialSettings(name: string): string[] {
  const ends = Object.entries<unknown[]>(ENDS[name]).flatMap(([key, values]) =>
    values.map((value) => `${key}=${value}`),
  );
  return ["", ...ends, ...CORNERS[name]];
}
