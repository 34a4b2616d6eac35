# Any Debian with Python 3.11 or later, and its venv module, will do.
ARG BASE=docker.io/library/python:3.11-slim

FROM $BASE AS build
COPY . /source
# The build fetches Node.js by itself, for the page.
RUN python3 -m venv /opt/crabpot && /opt/crabpot/bin/pip install --no-cache-dir "/source[postgres]"

FROM $BASE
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
