"""The parts of a server that its routes work with."""

from dataclasses import dataclass

from crabpot.server.cluster.peers import Cluster
from crabpot.server.http.access import Access
from crabpot.server.http.proxies import Proxies
from crabpot.server.http.throttle import Throttle
from crabpot.server.logs import Hints
from crabpot.server.metrics import Counters
from crabpot.server.options import Options
from crabpot.server.rooms.registry import Registry
from crabpot.server.tunnel.tunnel import Tunnel
from crabpot.store.contract import Store


@dataclass(eq=False, repr=False)
class Routes:
    """Each group of routes extends this."""

    _options: Options
    _store: Store
    _registry: Registry
    _throttle: Throttle
    _proxies: Proxies
    _access: Access
    _tunnel: Tunnel
    _cluster: Cluster | None
    _counters: Counters
    _hints: Hints
