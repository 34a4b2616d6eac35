import asyncio


def append(log, position, *entries, record=None):
    """Append, and give a future for the moment when it is durable."""
    stored = asyncio.get_running_loop().create_future()
    log.append(position, entries, lambda: stored.set_result(None), record)
    return stored


def loss_of(log):
    lost = asyncio.get_running_loop().create_future()
    log.on_lost = lost.set_result
    return lost


def troubles_of(store):
    troubles = asyncio.Queue()
    store.on_trouble = troubles.put_nowait
    return troubles


async def entries_of(store, code):
    log, entries = await store.load(code)
    log.release()
    return entries
