# Untested: it has not been built with a Docker engine.
FROM python:3.11-slim

COPY . /source
RUN pip install --no-cache-dir "/source[postgres,voice]" && rm -r /source && useradd --create-home rejoinder

USER rejoinder
ENV REJOINDER_CACHE=/home/rejoinder/models REJOINDER_HOME=/home/rejoinder/data
RUN rejoinder fetch && rm -rf /home/rejoinder/.cache/huggingface && mkdir -p "$REJOINDER_HOME"

EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/health')"]
CMD ["rejoinder", "serve", "--host", "0.0.0.0"]
