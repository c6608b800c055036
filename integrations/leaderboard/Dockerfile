# From the root of the repository: docker build -f integrations/leaderboard/Dockerfile .

# The full image has the compiler that better-sqlite3 needs where no binary can be downloaded.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci --include=dev --ignore-scripts
RUN node scripts/build-leaderboard.js
RUN npm ci --prefix integrations/leaderboard --omit=dev

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /source/integrations/leaderboard/package.json package.json
COPY --from=build /source/integrations/leaderboard/node_modules node_modules
COPY --from=build /source/integrations/leaderboard/dist dist
RUN install -d -o node /data
USER node
ENV LEADERBOARD_HOST=0.0.0.0 LEADERBOARD_PORT=8787 LEADERBOARD_DATABASE=/data/scores.db
VOLUME /data
EXPOSE 8787
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.LEADERBOARD_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli.js"]
