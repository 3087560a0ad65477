FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data \
  && chmod +x dist/server/cli.js && ln -s /app/dist/server/cli.js /usr/local/bin/dorak
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
# Node is the first process, so that it gets SIGTERM itself and drains.
ENTRYPOINT ["node", "--v8-pool-size=0", "/app/dist/server/cli.js"]
