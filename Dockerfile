# Untested: no Docker engine has built or run this file.

FROM python:3.11-slim AS build
COPY . /source
# The build fetches Node.js by itself, for the page.
RUN python -m venv /opt/crabpot && /opt/crabpot/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/crabpot /opt/crabpot
RUN useradd --system --uid 2722 crabpot && install -d -o crabpot -m 700 /data
USER 2722
ENV PATH=/opt/crabpot/bin:$PATH CRABPOT_STORE=/data/crabpot.db CRABPOT_LOG_FORMAT=json
VOLUME /data
EXPOSE 2722
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:2722/healthz')"]
ENTRYPOINT ["crabpot"]
CMD ["serve"]
