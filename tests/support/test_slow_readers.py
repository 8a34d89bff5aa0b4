import asyncio
import tempfile
import tracemalloc

from a2wsgi import WSGIMiddleware

from support import slow_readers
from support.slow_readers import AnswerSpool

MB = 1024 * 1024
SCOPE = {"type": "http", "method": "GET", "path": "/", "query_string": b"", "http_version": "1.1"}


def made_file(environ, start_response):
    start_response("200 OK", [])
    return [bytes(range(256)) * (2 * MB // 256)]


def test_answers_that_nobody_reads_take_bounded_memory_and_then_arrive_whole(monkeypatch):
    monkeypatch.setattr(slow_readers, "MOST_BYTES_IN_MEMORY", 4 * MB)
    spool = AnswerSpool(WSGIMiddleware(made_file, workers=1))

    async def visit():
        reading, answers = asyncio.Event(), [[] for _ in range(20)]

        async def read_later(answer):
            async def send(message):
                answer.append(message.get("body", b""))
                await reading.wait()

            await spool(SCOPE, None, send)

        tracemalloc.start()
        readers = asyncio.gather(*map(read_later, answers))
        async with asyncio.timeout(30):
            while not all(answers):
                await asyncio.sleep(0.01)
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        reading.set()
        await readers
        return held, {b"".join(answer) for answer in answers}

    held, bodies = asyncio.run(visit())
    assert held < 10 * MB  # of 40
    assert bodies == {bytes(range(256)) * 8192}
    assert spool.bytes_in_memory == 0


def test_without_room_in_memory_or_on_disk_the_answer_is_503(monkeypatch, tmp_path):
    monkeypatch.setattr(slow_readers, "MOST_BYTES_IN_MEMORY", 0)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    sent = []

    async def send(message):
        sent.append(message)

    asyncio.run(AnswerSpool(WSGIMiddleware(made_file))(SCOPE, None, send))
    assert sent[0]["status"] == 503
