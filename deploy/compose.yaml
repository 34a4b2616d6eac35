# One container, with its rooms in a volume. For several, see compose-cluster.yaml.
#
#   export CRABPOT_PUBLIC_URL=http://192.168.1.20:2722/ CRABPOT_HOST_KEY=$(openssl rand -hex 12)
#   docker compose -f deploy/compose.yaml up --build --detach

name: crabpot

services:
  crabpot:
    build: ..
    restart: unless-stopped
    stop_grace_period: 30s
    ports: ["2722:2722"]
    volumes: ["data:/data"]
    environment:
      CRABPOT_PUBLIC_URL: ${CRABPOT_PUBLIC_URL:?give the address that players open}
      CRABPOT_HOST_KEY: ${CRABPOT_HOST_KEY:?choose a host key}
      CRABPOT_TRUSTED_PROXY:

volumes:
  data:
