"""A chat server on this computer that answers every request after a fixed delay. It prints its port."""

import asyncio
import json
import re
import sys
from itertools import count

from tests.fake_server import PROMPT_TOKENS, chunk, usage

# About as long as the shipped states ask for. The page number makes each reply one that was never read.
REPLY = (
    "I have told the constable all I know, and I can only say it again to you. It was a quiet evening, "
    "and nothing seemed amiss to me. You will find it in the household book, on page {}, if you care to look."
)


def answer(number):
    words = [f"{word} " for word in REPLY.format(number).split()]
    events = [*map(chunk, words), chunk(None, "stop"), usage(PROMPT_TOKENS, len(words))]
    body = "".join(f"data: {event}\n\n" for event in (*map(json.dumps, events), "[DONE]")).encode()
    return b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nContent-Length: %d\r\n\r\n%s" % (
        len(body),
        body,
    )


async def serve(delay):
    numbers = count(100)

    async def talk(reader, writer):
        try:
            while head := await reader.readuntil(b"\r\n\r\n"):
                await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
                await asyncio.sleep(delay)
                writer.write(answer(next(numbers)))
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    server = await asyncio.start_server(talk, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve(float(sys.argv[1])))
