"""The client's own time for each batch that it sends to Dask, which bounds how many workers it can keep busy."""

import time
from statistics import median

from dask.distributed import Client
from dask.tokenize import tokenize

from roundkeeper import load_encounter
from roundkeeper.analysis.comparing.variants import scenarios
from roundkeeper.analysis.running.batches import count_batch
from roundkeeper.engine.encounter import setup_of

BATCHES = 30
SWEEP = {"options.defense_penalty": [0, -1, -2, -3]}


def milliseconds(function, *arguments):
    """Of this thread's own work, so that neither the workers nor a busy machine count."""
    started = time.thread_time()
    function(*arguments)
    return 1000 * (time.thread_time() - started)


if __name__ == "__main__":
    encounter = load_encounter("encounters/ambush")
    everyone = scenarios(setup_of(encounter), [], SWEEP)
    print(f"Hashing an encounter: {median(milliseconds(tokenize, encounter) for _ in range(BATCHES)):.2f} ms")
    cluster = Client(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, cluster.get_executor() as executor:
        for label, sent in (("a simulation", everyone[:1]), ("a sweep of four values", everyone)):
            costs = [milliseconds(executor.submit, count_batch, sent, range(n, n + 1)) for n in range(BATCHES)]
            print(f"Sending a batch of {label}: {median(costs):.2f} ms")
