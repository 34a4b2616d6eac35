# Three nodes on PostgreSQL, behind nginx on port 8080.
#
#   POSTGRES_PASSWORD=choose-one docker compose -f deploy/compose-cluster.yaml up --build

name: crabpot

x-node: &node
  build: ..
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    CRABPOT_STORE: postgresql://crabpot@postgres/crabpot
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    CRABPOT_TRUSTED_PROXY: 172.27.22.2
    CRABPOT_PUBLIC_URL:
    CRABPOT_HOST_KEY:
    CRABPOT_LIMIT: ping_ms=1000

services:
  # Their addresses are fixed, because nginx looks a name up only when it starts.
  node1:
    <<: *node
    networks: { default: { ipv4_address: 172.27.22.11 } }
  node2:
    <<: *node
    networks: { default: { ipv4_address: 172.27.22.12 } }
  node3:
    <<: *node
    networks: { default: { ipv4_address: 172.27.22.13 } }

  nginx:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [node1, node2, node3]
    ports: ["8080:80"]
    volumes: ["./nginx-cluster.conf:/etc/nginx/conf.d/default.conf:ro"]
    networks: { default: { ipv4_address: 172.27.22.2 } }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: crabpot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes: ["rooms:/var/lib/postgresql/data"]
    networks: { default: { ipv4_address: 172.27.22.3 } }
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "crabpot"]
      interval: 2s
      retries: 30

networks:
  default:
    ipam:
      config: [{ subnet: 172.27.22.0/24 }]

volumes:
  rooms:
