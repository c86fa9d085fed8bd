// Where a map's zones stand on a grid, and the lines between them. The same zones and width always give the same map.

const TRIES_PER_ZONE = 700;
const MOST_TRIES = 20_000;
// What a row and a column cost, against the cost of joins below. Screens are wider than they are high.
const ROW_COST_PER_ZONE = 0.4;
const COLUMN_COST = 0.25;
const LANES = [0, 1, -1, 2, -2];

// Each join once, as the places of its two zones in the list.
export function joinsOf(zones) {
  const places = new Map(zones.map((zone, at) => [zone.name, at]));
  const pairs = zones.flatMap((zone, at) =>
    (zone.joins ?? []).map((name) => [at, places.get(name) ?? at].sort((a, b) => a - b)),
  );
  return [...new Map(pairs.filter(([a, b]) => a !== b).map((pair) => [String(pair), pair])).values()];
}

// A [column, row] for each of `count` zones, with joined zones side by side as far as that can be.
export function cellsFor(count, joins, mostColumns) {
  const neighbours = Array.from({ length: count }, () => []);
  for (const [a, b] of joins) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const fewestRows = Math.ceil(count / mostColumns);
  let best = { cost: Infinity, cells: [] };
  for (let rows = fewestRows; count && rows <= fewestRows + 2; rows++) {
    for (const columns of new Set([Math.ceil(count / rows), mostColumns])) {
      const cells = tidied(arranged(neighbours, columns, rows));
      const [width, height] = extentOf(cells);
      const cost =
        sum(joins, ([a, b]) => joinCost(cells[a], cells[b])) + width * COLUMN_COST + height * count * ROW_COST_PER_ZONE;
      if (cost < best.cost) best = { cost, cells };
    }
  }
  return best.cells;
}

export const extentOf = (cells) => [0, 1].map((axis) => 1 + Math.max(0, ...cells.map((cell) => cell[axis])));

const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

// Side by side is free, corner to corner is cheap, and a line that must go round other zones is dear.
function joinCost(a, b) {
  const [across, down] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  return across + down === 1 ? 0 : across === 1 && down === 1 ? 1 : 1.5 * (across + down);
}

// It starts as a snake, which is right for a line. Simulated annealing then swaps zones, and the best is kept.
function arranged(neighbours, columns, rows) {
  const snake = Array.from({ length: columns * rows }, (_, at) => {
    const row = Math.floor(at / columns);
    return [row % 2 ? columns - 1 - (at % columns) : at % columns, row];
  });
  const holders = walkOrder(neighbours);
  const cells = [];
  for (const [at, zone] of holders.entries()) cells[zone] = snake[at];
  const costOf = (zone) => sum(neighbours[zone] ?? [], (other) => joinCost(cells[zone], cells[other]));
  const swap = (from, to) => {
    [holders[from], holders[to]] = [holders[to], holders[from]];
    for (const at of [from, to]) if (holders[at] !== undefined) cells[holders[at]] = snake[at];
  };
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  let cost = sum(holders, costOf) / 2;
  let best = { cost, cells: [...cells] };
  const tries = Math.min(MOST_TRIES, TRIES_PER_ZONE * cells.length);
  for (let left = tries; left > 0 && best.cost > 0; left--) {
    const [from, to] = [random(), random()].map((share) => Math.floor(share * snake.length));
    const before = costOf(holders[from]) + costOf(holders[to]);
    swap(from, to);
    const change = costOf(holders[from]) + costOf(holders[to]) - before;
    if (random() < Math.exp(-change / (0.15 + (1.5 * left) / tries))) cost += change;
    else swap(from, to);
    if (cost < best.cost) best = { cost, cells: [...cells] };
  }
  return best.cells;
}

// Depth first, from the first zone that is a dead end.
function walkOrder(neighbours) {
  const seen = new Set();
  const visit = (zone) => {
    if (zone < 0 || seen.has(zone)) return;
    seen.add(zone);
    neighbours[zone].forEach(visit);
  };
  [neighbours.findIndex((others) => others.length === 1), ...neighbours.keys()].forEach(visit);
  return [...seen];
}

// Without empty rows and columns, and turned so that the first zone is toward the top left.
function tidied(cells) {
  const [columns, rows] = [0, 1].map((axis) => {
    const used = [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b);
    return used.indexOf(cells[0][axis]) > (used.length - 1) / 2 ? used.reverse() : used;
  });
  return cells.map(([column, row]) => [columns.indexOf(column), rows.indexOf(row)]);
}

// The corners of each join's line. `boxes` has each zone's [[left, right], [top, bottom]], and `gap` is between them.
// A line never crosses a zone: between zones that are not neighbours it runs along the gaps, in a lane of its own.
export function routesFor(joins, cells, boxes, gap) {
  const taken = new Map();
  const lane = (key, from = 0, to = 0) => {
    const others = taken.get(key) ?? [];
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    const near = others.filter((other) => other.low <= high && low <= other.high);
    const free = LANES.find((each) => !near.some((other) => other.lane === each)) ?? LANES[near.length % LANES.length];
    taken.set(key, [...others, { low, high, lane: free }]);
    return free;
  };
  const extent = extentOf(cells);
  const middle = (zone, axis) => (boxes[zone][axis][0] + boxes[zone][axis][1]) / 2;
  const edge = (zone, axis, way) => boxes[zone][axis][way > 0 ? 1 : 0];
  // A long line leaves a side off its middle, which belongs to the neighbour there.
  const door = (zone, axis, way, toward) =>
    middle(zone, 1 - axis) + toward * gap * (0.6 + 0.2 * LANES.indexOf(lane(`door ${[zone, axis, way, toward]}`)));
  const alley = (zone, axis, way, other) => {
    const number = lane(`gap ${axis} ${cells[zone][axis] + way / 2}`, cells[zone][1 - axis], cells[other][1 - axis]);
    return edge(zone, axis, way) + (way * gap) / 2 + (number * gap) / 6;
  };
  return joins.map(([a, b]) => {
    const steps = [0, 1].map((axis) => cells[b][axis] - cells[a][axis]);
    const [right, down] = steps.map(Math.sign);
    if (right && down && steps.every((step) => Math.abs(step) === 1)) {
      const corner = (zone, way) => [right, down].map((to, axis) => edge(zone, axis, to * way) - (to * way * gap) / 9);
      return [corner(a, 1), corner(b, -1)];
    }
    if (right && down) {
      const [x, y] = [door(a, 1, down, right), alley(a, 1, down, b)];
      const [lastX, lastY] = [alley(b, 0, -right, a), door(b, 0, -right, -down)];
      const [xs, ys] = [
        [x, x, lastX, lastX, edge(b, 0, -right)],
        [edge(a, 1, down), y, y, lastY, lastY],
      ];
      return xs.map((each, at) => [each, ys[at]]);
    }
    // They share a row or a column.
    const [along, across, way] = right ? [0, 1, right] : [1, 0, down];
    const point = (far, aside) => (right ? [far, aside] : [aside, far]);
    const isBetween = (cell) =>
      cell[across] === cells[a][across] && (cell[along] - cells[a][along]) * (cell[along] - cells[b][along]) < 0;
    if (!cells.some(isBetween))
      return [point(edge(a, along, way), middle(a, across)), point(edge(b, along, -way), middle(a, across))];
    const side = cells[a][across] < extent[across] - 1 ? 1 : -1;
    const [from, to, aside] = [door(a, across, side, way), door(b, across, side, -way), alley(a, across, side, b)];
    return [point(from, edge(a, across, side)), point(from, aside), point(to, aside), point(to, edge(b, across, side))];
  });
}
