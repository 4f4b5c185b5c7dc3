# Inquest as a GitHub App. docs/app.md says how to run it.
#   docker build --tag inquest .

FROM node:24-bookworm-slim

# A fetch that is cancelled leaves git's helper behind, and tini reaps it.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git tini \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner=node --group=node --mode=700 /data

WORKDIR /opt/inquest
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund && npm cache clean --force
COPY dist dist

USER node
ENV INQUEST_HOST=0.0.0.0 INQUEST_PORT=3000 INQUEST_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.INQUEST_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "node", "/opt/inquest/dist/cli.js"]
CMD ["serve"]
