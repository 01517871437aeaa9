# From the repository's root: docker build -f packaging/gateway/Dockerfile -t toolbooth .
FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release -p toolbooth

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates tzdata && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/target/release/toolbooth /usr/bin/toolbooth
USER nobody
EXPOSE 8787
ENTRYPOINT ["toolbooth"]
CMD ["serve", "/project/project.toolbooth.json", "--listen", "0.0.0.0:8787"]
