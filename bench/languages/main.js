// main.c in JavaScript: main.js SCENE [FILES RANKS [peer]]. The peer is recast-navigation's crowd.
// It prints the last of several runs, when all the code has been compiled.
import * as recast from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import * as ty from "tiltyard";

const [SPACING, WALK, STEPS] = [1.25, 60, 400];
const [scene, files = "100", ranks = "100", peer] = process.argv.slice(2);
const COUNT = Number(files) * Number(ranks);
const drawn = new Float32Array(2 * COUNT);
const trips = Array.from({ length: COUNT }, (_, i) => {
  const from = { x: SPACING * (i % Number(files)), y: SPACING * Math.floor(i / Number(files)) };
  return {
    from,
    to: { x: from.x, y: from.y + (scene === "swap" && i >= COUNT / 2 ? -WALK : WALK) },
  };
});

/** @typedef {{frame(): void, hash(): string}} Side */

/** @returns {Promise<Side>} */
async function ours() {
  await ty.init();
  // Until V8 has optimised a frame, it boxes a number or two in each.
  const small = new ty.Crowd();
  small.add({});
  for (let i = 0; i < 50000; i++) ourFrame(small);
  const crowd = new ty.Crowd({ capacity: COUNT });
  for (const { from, to } of trips) crowd.send(crowd.add({ position: from }), to);
  return { frame: () => ourFrame(crowd), hash: () => crowd.hash().toString(16) };
}

/** @param {ty.Crowd} crowd */
function ourFrame(crowd) {
  crowd.step(1 / 60);
  const { count, x, z } = crowd.units();
  for (let i = 0; i < count; i++) {
    drawn[2 * i] = x[i];
    drawn[2 * i + 1] = z[i];
  }
}

/** @returns {Promise<Side>} One open square, with avoidance and none of its other behaviours. */
async function theirs() {
  await recast.init();
  const corners = [-150, 0, -150, -150, 0, 150, 150, 0, 150, 150, 0, -150];
  const { navMesh } = generateSoloNavMesh(corners, [0, 1, 2, 0, 2, 3], { cs: 2, ch: 0.2 });
  if (!navMesh) throw new Error("recast-navigation made no mesh");
  const crowd = new recast.Crowd(navMesh, { maxAgents: COUNT, maxAgentRadius: 0.3 });
  const body = { radius: 0.3, maxSpeed: 3, collisionQueryRange: 3, updateFlags: 2 };
  const agents = trips.map(({ from, to }) => {
    const agent = crowd.addAgent({ x: from.x, y: 0, z: from.y }, body);
    agent.requestMoveVelocity({ x: 0, y: 0, z: 3 * Math.sign(to.y - from.y) });
    return agent;
  });
  const frame = () => {
    crowd.update(1 / 60);
    agents.forEach((agent, i) => ({ x: drawn[2 * i], z: drawn[2 * i + 1] } = agent.position()));
  };
  return { frame, hash: () => "-" };
}

/** @param {Side} side */
function run({ frame, hash }) {
  const start = process.cpuUsage();
  frame(); // The first makes the views.
  const before = process.memoryUsage().heapUsed;
  for (let step = 1; step < STEPS; step++) frame();
  const garbage = process.memoryUsage().heapUsed - before;
  const { user, system } = process.cpuUsage(start);
  if (drawn[1] === 0) throw new Error("nobody moved");
  const time = (1000 * (user + system)) / STEPS / COUNT;
  return `${time.toFixed(1)} ${Math.trunc(garbage / STEPS)} ${hash()}`;
}

const make = peer ? theirs : ours;
for (let units = 0; units < (peer ? 1 : 10000); units += COUNT) run(await make());
console.log(run(await make()));
