import asyncio


def append(history, *entries, record=None, snapshot=False):
    """Append, and give a future for the moment when it is durable."""
    stored = asyncio.get_running_loop().create_future()
    history.append(entries, lambda: stored.set_result(None), [record] if record else (), snapshot)
    return stored


def loss_of(history):
    lost = asyncio.get_running_loop().create_future()
    history.on_lost = lost.set_result
    return lost


def troubles_of(store):
    troubles = asyncio.Queue()
    store.on_trouble = troubles.put_nowait
    return troubles


async def entries_of(store, code):
    history, entries = await store.load(code)
    history.release()
    return entries
