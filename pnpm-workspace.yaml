packages:
  - apps/*
  - packages/*

# Every task runs on the `node` devDependency, whichever Node started pnpm.
nodeVersion: 24.21.0

allowBuilds:
  node: true
  msgpackr-extract: false
  webgpu: false

catalog:
  '@gltf-transform/core': ^4.5.1
  '@gltf-transform/extensions': ^4.5.1
  '@types/three': ^0.188.0
  # The server itself. The package of this name wraps it, and on import rewrites process.env and prints.
  colyseus: npm:@colyseus/core@0.18.17
  # The client was renamed; its last release under the old name cannot join a 0.18 server.
  colyseus.js: npm:@colyseus/sdk@0.18.4
  fast-png: ^8.0.0
  gltf-validator: 2.0.0-dev.3.10
  meshoptimizer: ^1.3.0
  three: ^0.188.0
  wgpu-matrix: ^3.4.2
  zod: ^4.6.7
