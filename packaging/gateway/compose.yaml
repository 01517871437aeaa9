# Two replicas that share their calls, on 127.0.0.1:8787 and 8788. Your HTTPS proxy may send any request to either.
# Beside this file, put project/project.toolbooth.json, and its variables in gateway.env.
services:
  gateway:
    build:
      context: ../..
      dockerfile: packaging/gateway/Dockerfile
    deploy:
      replicas: 2
    ports:
      - 127.0.0.1:8787-8788:8787
    env_file: gateway.env
    environment:
      TOOLBOOTH_STATE: redis://state
    volumes:
      # The folder, since a save replaces the file.
      - ./project:/project:ro
    depends_on:
      - state
    restart: unless-stopped
    stop_grace_period: 610s
  state:
    image: valkey/valkey:8
    command: valkey-server --appendonly yes --maxmemory 256mb --maxmemory-policy volatile-lru
    restart: unless-stopped
