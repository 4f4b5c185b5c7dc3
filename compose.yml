# Inquest as a GitHub App, with PostgreSQL. Put INQUEST_API_KEY and your other variables in inquest.env, then:
#   docker compose up --detach --build
name: inquest

services:
  inquest:
    build: .
    env_file: inquest.env
    environment:
      INQUEST_DATABASE_URL: postgres://inquest@/inquest?host=/var/run/postgresql
    # For the proxy that gives it HTTPS.
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["socket:/var/run/postgresql"]
    depends_on:
      database: { condition: service_healthy }
    # A little longer than INQUEST_DRAIN_SECONDS.
    stop_grace_period: 330s
    restart: unless-stopped

  database:
    image: postgres:17
    # With no network, it is reached only through the shared socket, and so needs neither a password nor TLS.
    network_mode: none
    environment:
      POSTGRES_USER: inquest
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes: ["database:/var/lib/postgresql/data", "socket:/var/run/postgresql"]
    healthcheck:
      # The server that only creates the database does not listen on loopback.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "inquest"]
      interval: 5s
      retries: 20
    restart: unless-stopped

volumes:
  database:
  socket:
