"""The window and the network. tests/browser has whole games with a real server."""

import online_cases


class SilentServer(online_cases.SilentServer):
    way_online = ("online",)
