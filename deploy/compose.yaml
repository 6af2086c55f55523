# Untested: it has not been run on a Docker engine.
# Two replicas, on the ports that nginx.conf expects. docs/hosting.md gives the variables.

x-replica: &replica
  build: {context: .., dockerfile: deploy/Dockerfile}
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    database: {condition: service_healthy}
  environment:
    REJOINDER_DATABASE_URL: postgresql://rejoinder:${DATABASE_PASSWORD:?}@database/rejoinder
    REJOINDER_OWNER_KEY: ${REJOINDER_OWNER_KEY:?}
    REJOINDER_ALLOWED_HOSTS: ${REJOINDER_ALLOWED_HOSTS:?}
    REJOINDER_ALLOWED_ORIGINS: ${REJOINDER_ALLOWED_ORIGINS:-}
    REJOINDER_TRUSTED_PROXIES: 172.30.0.1

services:
  first:
    <<: *replica
    ports: ["127.0.0.1:8001:8000"]
  second:
    <<: *replica
    ports: ["127.0.0.1:8002:8000"]
  database:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: rejoinder
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes: ["debates:/var/lib/postgresql"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rejoinder]
      interval: 2s
      retries: 30

# The host's nginx reaches a replica from this network's gateway.
networks:
  default:
    ipam:
      config: [{subnet: 172.30.0.0/24, gateway: 172.30.0.1}]

volumes:
  debates:
