"""A chat model behind an OpenAI-compatible endpoint, such as llama.cpp, Ollama or vLLM."""

import json
import queue
import threading
import time
from collections.abc import Iterator

MOST_TOKENS = 160
TEMPERATURE = 0.5


class NoAnswerError(OSError):
    """The endpoint is slow or down. The message holds nobody's words."""


class Endpoint:
    def __init__(self, url: str, model: str, key: str | None = None) -> None:
        """`url` is the part before `/chat/completions`."""
        import httpx2  # here, since most starts have no endpoint

        headers = {"Authorization": f"Bearer {key}"} if key else {}
        # A school's proxy would read pupils' words, and cannot reach a server on this machine.
        self._client = httpx2.Client(base_url=url, headers=headers, trust_env=False)
        self._model = model

    def __call__(self, instruction: str, facts: object, seed: int, by: float) -> Iterator[str]:
        """The answer, piece by piece. It must be whole by that time on the monotonic clock."""
        messages = [
            {"role": "system", "content": instruction},
            {"role": "user", "content": _as_data(facts)},
        ]
        sampling = {"seed": seed, "temperature": TEMPERATURE, "max_tokens": MOST_TOKENS}
        request = {"model": self._model, "messages": messages, "stream": True, **sampling}
        pieces: queue.SimpleQueue[str | NoAnswerError | None] = queue.SimpleQueue()
        unwanted = threading.Event()
        # The client's timeout is for each read, so only another thread can keep to a deadline.
        threading.Thread(
            target=self._read, args=(request, by, pieces, unwanted), daemon=True
        ).start()
        try:
            while (piece := pieces.get(timeout=max(0, by - time.monotonic()))) is not None:
                if isinstance(piece, NoAnswerError):
                    raise piece
                yield piece
        except queue.Empty:
            raise NoAnswerError("it missed the deadline") from None
        finally:
            unwanted.set()

    def _read(
        self,
        request: object,
        by: float,
        pieces: "queue.SimpleQueue[str | NoAnswerError | None]",
        unwanted: threading.Event,
    ) -> None:
        import httpx2

        seconds = max(0.01, by - time.monotonic())
        try:
            with self._client.sse(
                "chat/completions", method="POST", json=request, timeout=seconds
            ) as events:
                events.response.raise_for_status()
                for event in events:
                    if event.data == "[DONE]" or unwanted.is_set():
                        break
                    for choice in json.loads(event.data)["choices"]:
                        pieces.put(str(choice["delta"].get("content") or ""))
        except httpx2.HTTPStatusError as error:
            pieces.put(NoAnswerError(f"it answered {error.response.status_code}"))
        except (httpx2.HTTPError, ValueError, LookupError, TypeError, AttributeError) as error:
            pieces.put(NoAnswerError(type(error).__name__))
        pieces.put(None)


def _as_data(facts: object) -> str:
    """Servers take `<|im_end|>` and `[INST]` in a message for their own marks."""
    return json.dumps(facts, ensure_ascii=False, indent=0).translate(str.maketrans("<>[]", "()()"))
