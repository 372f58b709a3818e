# Two processes that share Redis, behind Caddy. See docs/deployment.md.
name: muster

x-muster: &muster
  build: ..
  restart: unless-stopped
  environment:
    MUSTER_REDIS_URL: redis://redis
    MUSTER_ADMIN_TOKEN: ${MUSTER_ADMIN_TOKEN:?Set it to a secret of at least 12 characters}
  depends_on:
    redis:
      condition: service_healthy

services:
  a:
    <<: *muster
    command: ['--public-address', 'https://${MUSTER_DOMAIN:-localhost}/a', '--save', '/data/world.save']
    volumes: ['data-a:/data']

  b:
    <<: *muster
    command: ['--public-address', 'https://${MUSTER_DOMAIN:-localhost}/b', '--save', '/data/world.save']
    volumes: ['data-b:/data']

  # It holds only copies, so it writes no files. No port is published, since it has no password.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: ['redis-server', '--save', '']
    healthcheck:
      test: ['CMD', 'redis-cli', 'ping']
      interval: 2s

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      MUSTER_DOMAIN: ${MUSTER_DOMAIN:-localhost}
    ports: ['80:80', '443:443']
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']

volumes:
  data-a:
  data-b:
  certificates:
