# The image that checks run in. Inquest builds it on first use. To make your own for the sandbox_image option:
#   docker build --build-arg BASE_IMAGE=debian:13-slim --build-arg PACKAGES="shellcheck" --tag my-checks - < Dockerfile
ARG BASE_IMAGE=node:24-trixie-slim
FROM ${BASE_IMAGE}

USER 0
# Debian packages. A base without apt-get is taken as it is.
ARG PACKAGES="ca-certificates git python3 python3-pytest python3-venv golang-go ruby php-cli"
RUN if [ -n "$PACKAGES" ] && command -v apt-get >/dev/null; then \
      apt-get update && \
      DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $PACKAGES && \
      rm -rf /var/lib/apt/lists/*; \
    fi
# Go compiles its standard library on first use, which would take most of a check's time. Checks and reproductions start from this cache.
RUN if command -v go >/dev/null; then GOCACHE=/opt/go-cache go build testing/... && chmod -R a+rX /opt/go-cache; fi
# The time-out inside the container needs it.
RUN command -v timeout

ENV LANG=C.UTF-8
USER 65534:65534
