// Twenty regiments of 500 cross a river by its bridges, and then march wherever you click.
import * as THREE from "three";
import * as ty from "tiltyard";

const COLUMNS = 340;
const ROWS = 220;
const REGIMENTS = 20;
const SHAPE = { box: { width: 25, depth: 20 } };
const SOLDIERS = REGIMENTS * SHAPE.box.width * SHAPE.box.depth;
const STEPS_PER_SECOND = 30;
const EAST = { x: 1, y: 0 };

await ty.init();

// The ground: cells of 1 m, with a river that only its bridges cross.
const box = { columns: COLUMNS, rows: ROWS };
const origin = { x: -COLUMNS / 2, y: -ROWS / 2 };
const map = new ty.GroundMap({ ...box, origin, hasHeights: true });
const cells = new Uint8Array(COLUMNS * ROWS);
const heights = new Float32Array(cells.length);
const ground = new THREE.PlaneGeometry(COLUMNS - 1, ROWS - 1, COLUMNS - 1, ROWS - 1);
const colours = new THREE.BufferAttribute(new Float32Array(3 * cells.length), 3);
const { position } = ground.rotateX(-Math.PI / 2).attributes;
for (let i = 0; i < cells.length; i++) {
  const [x, z] = [position.getX(i), position.getZ(i)];
  const fromRiver = Math.abs(x - 10 * ty.sin(z / 30));
  const isRiver = fromRiver < 6;
  const isWater = isRiver && Math.abs(((z + 210) % 60) - 30) > 8;
  cells[i] = isWater ? ty.CELL_BLOCKED : ty.CELL_OPEN;
  heights[i] = Math.min(fromRiver / 20, 3) * (1 + ty.sin(x / 23) * ty.cos(z / 19));
  position.setY(i, isWater ? -1 : heights[i]);
  const colour = new THREE.Color(isWater ? 0x3a7fc0 : isRiver ? 0xb49a6c : 0x79a350);
  colours.setXYZ(i, colour.r, colour.g, colour.b);
}
ground.setAttribute("color", colours).computeVertexNormals();
map.setCells(box, cells);
map.setHeights(box, heights);

// The army. A handle's index is its soldier's place among the instances.
const crowd = new ty.Crowd({ capacity: SOLDIERS, map });
const body = new THREE.ConeGeometry(0.45, 1.9, 3, 1, true).rotateY(Math.PI).translate(0, 0.95, 0);
const soldiers = new THREE.InstancedMesh(body, new THREE.MeshLambertMaterial(), SOLDIERS);
soldiers.frustumCulled = false;
const slots = ty.Formation.slots(SHAPE);
const regiments = Array.from({ length: REGIMENTS }, (_, i) => {
  const place = { x: -30 - 28 * Math.floor(i / 5), y: 34 * ((i % 5) - 2) };
  const frame = { position: place, facing: EAST };
  const regiment = new ty.Company({ crowd, frame, capacity: slots.length });
  const colour = new THREE.Color(i % 2 ? 0xc8352f : 0x24409a);
  for (const slot of slots) {
    const soldier = crowd.add({ position: regiment.toGround(frame, slot), facing: EAST });
    regiment.enlist(soldier);
    soldiers.setColorAt(soldier.index, colour);
  }
  regiment.form(slots);
  return regiment;
});
ty.Company.orderTogether(regiments, { position: { x: 90, y: 0 }, facing: EAST });

const land = new THREE.Mesh(ground, new THREE.MeshLambertMaterial({ vertexColors: true }));
const sun = new THREE.DirectionalLight(0xfff2d8, 2.2);
sun.position.set(-2, 2, 1);
const scene = new THREE.Scene().add(land, soldiers, sun, new THREE.AmbientLight(0xffffff, 1));
scene.background = new THREE.Color(0x16203a);
const camera = new THREE.PerspectiveCamera(40, 1, 10, 2000);
const renderer = new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);

function resize() {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.position.set(0, 220, 200).multiplyScalar(Math.max(1, 1.8 / camera.aspect));
  camera.lookAt(0, 0, 10);
  camera.updateProjectionMatrix();
}
resize();
addEventListener("resize", resize);

renderer.domElement.addEventListener("click", ({ clientX, clientY }) => {
  const ray = new THREE.Raycaster();
  const pointer = new THREE.Vector2(
    (2 * clientX) / innerWidth - 1,
    1 - (2 * clientY) / innerHeight,
  );
  ray.setFromCamera(pointer, camera);
  const [hit] = ray.intersectObject(land);
  if (hit) ty.Company.orderTogether(regiments, { position: ty.Vec3.toGround(hit.point) });
});

const clock = { ...ty.Clock.default(), stepsPerSecond: STEPS_PER_SECOND, speed: 4 };
const pose = new THREE.Matrix4();
const feet = { x: 0, y: 0 };
const status = document.getElementsByTagName("output")[0];
let lastTime = performance.now();

renderer.setAnimationLoop((time) => {
  for (let due = ty.Clock.advance(clock, (time - lastTime) / 1000); due > 0; due--) {
    for (const regiment of regiments) regiment.step(1 / STEPS_PER_SECOND);
    crowd.step(1 / STEPS_PER_SECOND);
  }
  lastTime = time;

  const blend = ty.Clock.fraction(clock);
  const { count, ids, x, z, previousX, previousZ, facingX, facingZ } = crowd.units();
  let across = 0;
  for (let i = 0; i < count; i++) {
    feet.x = previousX[i] + (x[i] - previousX[i]) * blend;
    feet.y = previousZ[i] + (z[i] - previousZ[i]) * blend;
    pose.makeRotationY(ty.yaw(facingX[i], facingZ[i]));
    soldiers.setMatrixAt(ids[i], pose.setPosition(feet.x, map.height(feet), feet.y));
    across += x[i] > 16 ? 1 : 0;
  }
  soldiers.instanceMatrix.needsUpdate = true;
  status.value = `${across} of ${count} are east of the river.`;
  renderer.render(scene, camera);
});
