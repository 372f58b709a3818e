import { Animator, ModelRenderer, Motion, Transform } from 'muster';
import { connect, drawnPlacement } from 'muster/client';
import * as THREE from 'three';

const MOST_CHARACTERS = 5000;

const connection = await connect(location.origin);
const { world, manifest } = connection;

const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector('canvas'), antialias: true });
const camera = new THREE.PerspectiveCamera(45);
camera.position.set(0, 22, 48);
camera.lookAt(0, 0, 8);

const { size } = manifest.level;
const ground = new THREE.Mesh(
  new THREE.PlaneGeometry(size, size).rotateX(-Math.PI / 2),
  new THREE.MeshLambertMaterial({ color: 0x7da060 }),
);
// Wider than deep, so that its facing shows.
const body = new THREE.CapsuleGeometry(0.25, 1.3, 2, 6).scale(1.2, 1, 0.7).translate(0, 0.9, 0);
const crowd = new THREE.InstancedMesh(body, new THREE.MeshLambertMaterial(), MOST_CHARACTERS);
crowd.instanceColor = new THREE.InstancedBufferAttribute(new Float32Array(MOST_CHARACTERS * 3), 3);
crowd.frustumCulled = false;
const sun = new THREE.DirectionalLight(0xffffff, 2);
sun.position.set(2, 3, 1);
const scene = new THREE.Scene().add(ground, crowd, sun, new THREE.AmbientLight());
scene.background = new THREE.Color(0xbcd6ee);

const [transforms, motions, models] = [Transform, Motion, ModelRenderer].map((each) => world.columns(each));
const place = { x: 0, z: 0, yaw: 0 };
const matrix = new THREE.Matrix4();
const color = new THREE.Color();

renderer.setAnimationLoop(() => {
  // It applies the packets that are due, and gives the room's time to draw.
  const time = connection.update();
  crowd.count = 0;
  for (let row = 0; row < world.rowCount && crowd.count < MOST_CHARACTERS; row++) {
    if (!world.has(world.entities[row], Animator)) continue;
    drawnPlacement(transforms, motions, row, time, place);
    crowd.setMatrixAt(crowd.count, matrix.makeRotationY(place.yaw).setPosition(place.x, 0, place.z));
    crowd.setColorAt(crowd.count++, color.setHex(models.tint[row]));
  }
  crowd.instanceMatrix.needsUpdate = crowd.instanceColor.needsUpdate = true;
  renderer.render(scene, camera);
});

function fitWindow() {
  renderer.setSize(innerWidth, innerHeight, false);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
fitWindow();
addEventListener('resize', fitWindow);
