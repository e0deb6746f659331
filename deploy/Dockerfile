# From the top of the repository:  docker build -f deploy/Dockerfile -t ssh-arcade .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked && install -d -m 700 /data

FROM debian:bookworm-slim
COPY --from=build /source/target/release/arcade /usr/local/bin/arcade
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV ARCADE_DATA=/data ARCADE_LISTEN=0.0.0.0:2222
VOLUME /data
EXPOSE 2222
HEALTHCHECK --interval=30s --timeout=10s CMD ["arcade", "admin", "status"]
ENTRYPOINT ["arcade"]
