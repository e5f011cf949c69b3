import assert from "node:assert/strict";
import { load, PointKdTree, RpForest } from "puffin-trees";
import { dice } from "./dice";
import { ascending, flat, idsOf, range, unpack } from "./indexes";
import { checkInvariants } from "./invariants";
import {
  chordTolerance,
  rank,
  rounder,
  select,
  straightLine,
  unitVector,
  usesUnitVectors,
} from "./scan";
import { scenario } from "./scenarios";

/** An index beside a plain map of its points. Each method is one random action, checked. */
export class Trial {
  points = new Map();
  nextId = 0;

  constructor({ Kind, exact }, metric, precision, seed) {
    const random = dice(seed);
    const { options, space, makePoint } = scenario(random, Kind, metric, precision);
    Object.assign(this, { random, space, makePoint, exact, round: rounder(precision) });
    const rows = range(random.pick([0, 1, 2, 9, 40, 70, 150, 400]), makePoint);
    this.ownsIds = random.chance(0.5);
    const ids = this.someIds(rows.length);
    const given = random.pick([rows, rows.flat(), flat(rows, precision)]);
    const settings = { ...options, precision, ids };
    this.index = random.chance(0.2)
      ? Kind.traceBuild(given, settings).index
      : Kind.build(given, settings);
    for (const [row, point] of rows.entries()) this.remember(point, ids?.[row]);
  }

  remember(point, id = this.nextId) {
    this.points.set(id, point.map(this.round));
    this.nextId = Math.max(this.nextId, id + 1);
    return id;
  }

  /** Free ids in no order, some of them removed ones; or undefined, to leave them to the index. */
  someIds(count) {
    if (!this.ownsIds || this.random.chance(0.3)) return undefined;
    const ids = new Set();
    const limit = this.random.pick([2 * (this.points.size + count), 4e9]);
    while (ids.size < count) {
      const id = this.random.below(limit);
      if (!this.points.has(id)) ids.add(id);
    }
    return [...ids];
  }

  someFilter() {
    const every = this.random.pick([2, 3, 50]);
    return this.random.chance(0.25) ? (id) => id % every === 1 : undefined;
  }

  somePoint() {
    const stored = this.points.size > 0 && this.random.chance(0.3);
    return stored ? this.random.pick([...this.points.values()]) : this.makePoint();
  }

  ranking(query) {
    return rank(this.points, query, this.space);
  }

  /** Often a distance that the index itself reports, or the number just below one. */
  someRadius(ranking) {
    const reported = this.random.pick(ranking)?.distance ?? 1;
    return this.random.pick([0, reported, reported, reported * (1 - 2 ** -53), reported * 1.5]);
  }

  someOptions(ranking) {
    const { random } = this;
    const options = { ...this.exact, k: random.pick([1, 1, 2, 3, 10, 33, 130, Infinity]) };
    if (random.chance(0.25)) options.maxDistance = this.someRadius(ranking);
    options.filter = this.someFilter();
    if (this.index instanceof PointKdTree) {
      options.bound = random.pick(["plane", "cell"]);
      options.check = random.pick(["descending", "unwinding"]);
    }
    return options;
  }

  insert() {
    for (let left = this.random.pick([1, 1, 5, 60]); left > 0; left--) {
      const point = this.somePoint();
      const options = { id: this.someIds(1)?.[0] };
      const traced = this.random.chance(0.2);
      const id = traced
        ? this.index.traceInsert(point, options).id
        : this.index.insert(point, options);
      assert.equal(id, this.remember(point, options.id));
    }
  }

  insertMany() {
    const rows = range(this.random.pick([0, 1, 3, 20, 90]), () => this.somePoint());
    const ids = this.someIds(rows.length);
    assert.deepEqual(
      this.index.insertMany(this.random.pick([rows, rows.flat(), flat(rows)]), { ids }),
      rows.map((point, row) => this.remember(point, ids?.[row])),
    );
  }

  /** Points stay put, move onto a near neighbour, or go anywhere. */
  update() {
    const { random } = this;
    const ids = [...this.points.keys()];
    for (let left = ids.length && random.pick([1, 20, 300]); left > 0; left--) {
      const id = random.pick(ids);
      const point = random.pick([
        () => this.points.get(id),
        () => this.points.get(random.pick(this.index.query(this.points.get(id), { k: 4 })).id),
        () => this.somePoint(),
      ])();
      this.index.update(id, point);
      this.remember(point, id);
    }
  }

  lookUp() {
    const ids = ascending(this.points.keys());
    assert.deepEqual([...this.index.ids()], ids);
    const { metric, precision } = this.space;
    for (const id of range(
      6,
      (i) => (i % 2 && this.random.pick(ids)) || this.random.below(this.nextId + 2),
    )) {
      const [found, point] = [this.index.get(id), this.points.get(id)];
      assert.equal(this.index.has(id), this.points.has(id));
      const isExact =
        !usesUnitVectors(metric) || (metric === "haversine" && !(this.index instanceof RpForest));
      if (!point || isExact) assert.deepEqual(found, point);
      else
        assert.ok(
          straightLine(unitVector(found, metric), unitVector(point, metric)) <=
            chordTolerance(precision),
        );
    }
  }

  /** A few ids at random, the oldest, or all those near one place. */
  remove() {
    const { random, index } = this;
    const ids = random.pick([
      () => range(5, () => random.below(this.nextId + 2)),
      () => [...this.points.keys()],
      () => idsOf(this.ranking(this.somePoint())),
    ])();
    for (const id of ids.slice(0, random.pick([1, 5, 30, 120, Infinity]))) {
      const removed = random.chance(0.2) ? index.traceRemove(id).removed : index.remove(id);
      assert.equal(removed, this.points.delete(id));
    }
  }

  rebalance() {
    this.index.rebalance?.();
  }

  saveAndLoad() {
    const bytes = this.index.save();
    const loaded = load(bytes);
    assert.equal(loaded.constructor, this.index.constructor);
    assert.deepEqual(loaded.save(), bytes);
    this.index.dispose();
    this.index = loaded;
  }

  /** A query gives one answer whether it is alone, in a batch, counted or traced. */
  queryEveryWay(query, options) {
    const { index } = this;
    const found = index.query(query, options);
    const trace = index.trace(query, options);
    const measured = index.measure([query], options);
    assert.deepEqual(trace.neighbors, found, "tracing changes no answer");
    assert.deepEqual(unpack(measured), [found]);
    assert.deepEqual(unpack(index.queryMany([query], options)), [found]);
    assert.equal(measured.stats.distances[0], trace.stats.distances);
    assert.equal(trace.examined.length, trace.stats.distances);
    return found;
  }

  query() {
    const query = this.somePoint();
    const ranking = this.ranking(query);
    const options = this.someOptions(ranking);
    assert.deepEqual(this.queryEveryWay(query, options), select(ranking, options));
  }

  queryRoughly() {
    const { random } = this;
    const query = this.somePoint();
    const ranking = this.ranking(query);
    const ways = [{ alpha: random.pick([1.001, 1.5, 4, 1e300]) }, { defeatist: true }];
    if (this.index instanceof RpForest) ways.push({ budget: random.pick([1, 20, undefined]) });
    const options = { ...this.someOptions(ranking), ...random.pick(ways) };
    const found = this.queryEveryWay(query, options);
    const chosen = new Set(idsOf(found));
    const allowed = select(ranking, { ...options, k: Infinity });
    assert.deepEqual(
      found,
      allowed.filter(({ id }) => chosen.has(id)),
      "distinct ids, in order, with their true distances",
    );
    const best = select(ranking, options);
    const mayFallShort = options.defeatist || options.filter || "maxDistance" in options;
    if (options.alpha || !mayFallShort) assert.equal(found.length, best.length);
    if (!options.alpha) return;
    for (const [place, { distance }] of found.entries()) {
      assert.ok(distance <= options.alpha * best[place].distance, "alpha is a guarantee");
    }
  }

  queryMany() {
    const distinct = range(this.random.pick([1, 3, 7]), () => this.somePoint());
    const rankings = distinct.map((query) => this.ranking(query));
    const options = this.someOptions(rankings[0]);
    const count = this.random.pick(options.k > 33 ? [0, 5, 17] : [0, 5, 17, 70]);
    const order = range(count, () => this.random.below(distinct.length));
    const queries = order.map((which) => distinct[which]);
    assert.deepEqual(
      unpack(this.index.queryMany(this.random.chance(0.5) ? queries : flat(queries), options)),
      order.map((which) => select(rankings[which], options)),
    );
  }

  queryAll() {
    const options = this.someOptions(this.ranking(this.somePoint()));
    if (this.points.size > 100) options.k = Math.min(options.k, 10);
    const all = this.index.queryAll(options);
    const ids = ascending(this.points.keys());
    assert.deepEqual([...all.queryIds], ids);
    const answers = unpack(all);
    assert.equal(answers.length, ids.length);
    for (const row of range(Math.min(ids.length, 4), () => this.random.below(ids.length))) {
      const others = this.ranking(this.points.get(ids[row])).filter(({ id }) => id !== ids[row]);
      assert.deepEqual(answers[row], select(others, options));
    }
  }

  within() {
    if (this.index instanceof RpForest) return;
    const query = this.somePoint();
    const ranking = this.ranking(query);
    const maxDistance = this.someRadius(ranking);
    const filter = this.someFilter();
    assert.deepEqual(
      ascending(this.index.within(query, maxDistance, { filter })),
      ascending(idsOf(select(ranking, { k: Infinity, maxDistance, filter }))),
    );
  }

  withinMany() {
    if (this.index instanceof RpForest) return;
    const distinct = range(4, () => this.somePoint());
    const rankings = distinct.map((query) => this.ranking(query));
    const options = {
      k: Infinity,
      maxDistance: this.someRadius(rankings[0]),
      filter: this.someFilter(),
    };
    const expected = rankings.map((ranking) => ascending(idsOf(select(ranking, options))));
    const order = range(this.random.pick([0, 5, 70]), () => this.random.below(4));
    const queries = order.map((which) => distinct[which]);
    const { offsets, ids } = this.index.withinMany(queries, options.maxDistance, {
      filter: options.filter,
    });
    assert.deepEqual([offsets.length, offsets.at(-1)], [order.length + 1, ids.length]);
    for (const [i, which] of order.entries()) {
      assert.deepEqual(ascending(ids.subarray(offsets[i], offsets[i + 1])), expected[which]);
    }
  }

  inBox() {
    if (this.index instanceof RpForest) return;
    const corners = range(this.random.pick([1, 2, 8]), () => this.somePoint());
    const [min, max] = [Math.min, Math.max].map((extreme) =>
      range(this.space.dimensions, (axis) => extreme(...corners.map((corner) => corner[axis]))),
    );
    if (this.random.chance(0.2)) min[this.random.below(min.length)] = -Infinity;
    if (this.random.chance(0.2)) max[this.random.below(max.length)] = Infinity;
    const filter = this.someFilter();
    const turnsOn = (axis) =>
      axis === 0 && this.space.metric === "haversine" ? [-720, -360, 0, 360, 720] : [0];
    const isInside = (value, axis) =>
      turnsOn(axis).some(
        (turn) => this.round(min[axis]) <= value + turn && value + turn <= this.round(max[axis]),
      );
    assert.deepEqual(
      ascending(this.index.inBox(min, max, { filter })),
      ascending(this.points.keys()).filter(
        (id) => this.points.get(id).every(isInside) && (filter?.(id) ?? true),
      ),
    );
  }

  inspect() {
    assert.equal(this.index.size, this.points.size);
    checkInvariants(this.index, this.points, this.space);
  }
}
