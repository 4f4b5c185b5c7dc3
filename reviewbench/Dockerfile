# Inquest as a ReviewBench agent. The context is the bundle:
#   docker build --file reviewbench/Dockerfile --tag inquest-reviewbench dist

# Any image with Node 20.19 or later and git.
ARG BASE=node:24-bookworm
FROM ${BASE}

# The repository is mounted, and belongs to another user than the container's.
RUN git config --system safe.directory '*'

COPY . /opt/inquest/
WORKDIR /work/repo
ENTRYPOINT ["node", "/opt/inquest/cli.js", "reviewbench"]
