"""Compressing tables for callers that offer to take them so."""

import zlib
from collections.abc import Sequence
from typing import Any

from starlette.requests import HTTPConnection
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import CTRL_OPCODES, Frame, Opcode

LEAST_BYTES = 1024
"""Less than this fits into one packet as it is."""
GZIP_HEADERS = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}

_SOCKET_LEVEL = 3  # Level 5 takes twice as long to save a tenth.
_END_OF_FLUSH = b"\x00\x00\xff\xff"


def gzipper(request: HTTPConnection) -> "zlib._Compress | None":
    for offer in request.headers.get("accept-encoding", "").lower().replace(" ", "").split(","):
        name, _, weight = offer.partition(";q=")
        if name == "gzip" and (not weight or weight.strip("0.")):
            return zlib.compressobj(1, wbits=31, memLevel=6)
    return None


class SocketCompression(ServerPerMessageDeflateFactory):
    """RFC 7692, with no zlib state kept between messages."""

    def __init__(self) -> None:
        super().__init__(client_no_context_takeover=True)

    def process_request_params(
        self, params: Sequence[Any], accepted_extensions: Sequence[Any]
    ) -> tuple[list[Any], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _AgainstLastMessage(agreed)


class _AgainstLastMessage(PerMessageDeflate):
    """A table is much like the one before it, so that is all that a socket remembers.

    A lasting compressor with a window as large as a table would cost each socket some 200 KB.
    """

    def __init__(self, agreed: PerMessageDeflate) -> None:
        super().__init__(True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits)
        self._remembers = not agreed.local_no_context_takeover
        self._last = b""

    def encode(self, frame: Frame) -> Frame:
        starts = frame.opcode is not Opcode.CONT
        # A message that is sent as it is, such as a heartbeat, does not enter the peer's window.
        if frame.opcode in CTRL_OPCODES or (starts and frame.fin and len(frame.data) < LEAST_BYTES):
            return frame
        bits = self.local_max_window_bits
        compressor = zlib.compressobj(_SOCKET_LEVEL, wbits=-bits, memLevel=6, zdict=self._last)
        data = compressor.compress(frame.data) + compressor.flush(zlib.Z_SYNC_FLUSH)
        if self._remembers:
            self._last = bytes(frame.data[-(1 << bits) :])
        return Frame(frame.opcode, data.removesuffix(_END_OF_FLUSH) if frame.fin else data, frame.fin, starts)
