#!/usr/bin/env python3
"""Checks that ms_toollib reads our EVF files with our results and figures.

usage: evf_peer.py PIPSWEEPER SAVED_REPLAYS [REPLAYS]

`benches/run.sh evf` runs it. SAVED_REPLAYS is what tests/scenes/saved_replays.rs has written.
"""

import json
import random
import subprocess
import sys
from pathlib import Path

import ms_toollib

FORMATS = {".avf", ".evf", ".mvf", ".rawvf", ".rmv"}
EXACT = ["won", "time_ms", "bbbv", "left", "right", "double"]
RANDOM_GAMES = 1000


def peer_figures(evf):
    video = ms_toollib.EvfVideo("", list(evf))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    return {
        "won": video.is_completed,
        "time_ms": video.rtime_ms,
        "bbbv": video.bbbv,
        "left": video.left,
        "right": video.right,
        "double": video.double,
        "path": video.path,
    }


def agrees(name, evf, ours):
    try:
        theirs = peer_figures(evf)
    # A panic in the peer is no Exception.
    except BaseException as error:
        print(f"{name}: {error!r}")
        return False
    differences = [key for key in EXACT if theirs[key] != ours[key]]
    # Ours is printed to a tenth.
    if abs(theirs["path"] - ours["path"]) > 0.06:
        differences.append("path")
    for key in differences:
        print(f"{name}: {key} is {theirs[key]} there and {ours[key]} here")
    return not differences


def converted(program, replay):
    """The replay as EVF, and our figures of the original."""

    def run(*options):
        command = [program, "mines", "replay", "-", *options]
        return subprocess.run(command, input=replay, capture_output=True, check=True).stdout

    return run("--to", "evf"), json.loads(run())


def random_rawvf(seed):
    """Any buttons in any order, on the board and off it."""
    chance = random.Random(seed)
    lines = ["RawVF_Version: 5", f"SuperClick: {chance.choice(['On', 'Off'])}", "Board:"]
    lines += ["*0000", "00000", "000*0", "Events:"]
    for second in range(chance.randrange(80)):
        name = chance.choice("mv lc lr lc lr rc rr mc mr sc".split())
        lines.append(f"{second}.0 {name} ({chance.randrange(-5, 85)} {chance.randrange(52)})")
    return "\n".join(lines).encode()


def report(title, results):
    print(f"{title}: {sum(results)} of {len(results)} agree")
    return bool(results) and all(results)


def main(program, saved, replays="tests/formats/samples"):
    own = [
        agrees(path.name, path.read_bytes(), json.loads(path.with_suffix(".json").read_text()))
        for path in sorted(Path(saved).glob("*.evf"))
    ]
    files = {
        path.name: converted(program, path.read_bytes())
        for path in sorted(Path(replays).rglob("*"))
        if path.suffix in FORMATS
    }
    won = sum(figures["won"] for _, figures in files.values())
    games = {f"seed {seed}": converted(program, random_rawvf(seed)) for seed in range(RANDOM_GAMES)}
    reports = [
        report("Ways of winning our own game", own),
        report(f"Files, {won} of them won", [agrees(name, *file) for name, file in files.items()]),
        report("Random mouse events", [agrees(name, *game) for name, game in games.items()]),
    ]
    return 0 if all(reports) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
