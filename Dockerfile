FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
# Packing installs the workspace and bundles it. The image gets the package, as any user would.
RUN npm pack
RUN npm install --prefix ../app --omit=dev --no-audit --no-fund ./muster-*.tgz

# Not Alpine: the lock on a save needs glibc.
FROM node:24-bookworm-slim
ENV NODE_ENV=production NODE_OPTIONS=--max-semi-space-size=16 MUSTER_CACHE_DIR=/data/cache
COPY --from=build /app /app
RUN mkdir /data && chown node:node /data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 2567
# The first start bakes the models.
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s \
  CMD ["node", "--eval", "fetch('http://127.0.0.1:2567/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
# With no shell and no npm in between, SIGTERM reaches the server.
ENTRYPOINT ["node", "/app/node_modules/muster/apps/cli/dist/muster.js", "serve", "--host", "0.0.0.0"]
