#!/usr/bin/env python3
"""Times the reading of screenshots beside ms_toollib's `obr_board`, from pixels in memory.

usage: screenshot_peer.py TOOL FOLDER...

`benches/run.sh screenshots` runs it, in a folder that has the peer's params.onnx. TOOL is the
program of build/tools/screenshots, and each PNG file has its position beside it.
"""

import subprocess
import sys
import time
from pathlib import Path

import ms_toollib
from PIL import Image

LIMIT = 1 / 5
PEER_HIDDEN = 10


def is_right(board: list[list[int]], position: Path) -> bool:
    """The peer reads a flag as a hidden square."""
    rows = position.read_text().split()[2:]
    return board == [[int(it) if it.isdigit() else PEER_HIDDEN for it in row] for row in rows]


def main(tool: str, *folders: str) -> bool:
    files = sorted(file for folder in folders for file in Path(folder).glob("*.png"))
    own_seconds = peer_seconds = 0.0
    compared = peer_right = 0
    for file in files:
        picture = Image.open(file).convert("RGBA")
        pixels = list(picture.tobytes("raw", "BGRA"))
        start = time.process_time()
        try:
            board = ms_toollib.obr_board(pixels, picture.height, picture.width)
        except BaseException as error:  # A panic in Rust is no `Exception`.
            if isinstance(error, KeyboardInterrupt):
                raise
            continue
        peer_seconds += time.process_time() - start
        own_seconds += float(subprocess.check_output([tool, "time", file]))
        compared += 1
        peer_right += is_right(board, file.with_suffix(".txt"))
    ratio = own_seconds / peer_seconds
    print(f"ms_toollib answers for {compared} of {len(files)} pictures, {peer_right} of them rightly")
    print(f"ms_toollib {1000 * peer_seconds / compared:.1f} ms, Pipsweeper {1000 * own_seconds / compared:.1f} ms")
    print(f"1/{1 / ratio:.1f} (limit 1/{1 / LIMIT:.0f})")
    return ratio <= LIMIT


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
