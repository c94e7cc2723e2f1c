"""A client that knows only AT-SPI. It answers each JSON line on its input with one on its output."""

import json
import sys

import pyatspi
from gi.repository import GLib

# What the last look found, by object path.
seen = {}


def describe(node):
    seen[node.path] = node
    # A new node comes onto the bus one interface at a time.
    node.clearCache()
    state = node.getState()
    interfaces = set(pyatspi.listInterfaces(node))
    takes_actions = "Component" in interfaces and bool(interfaces & {"Action", "Value"})
    return {
        "handle": node.path,
        "role": node.getRoleName(),
        "name": node.name,
        "isFocused": state.contains(pyatspi.STATE_FOCUSED),
        "isUsable": state.contains(pyatspi.STATE_FOCUSABLE) and takes_actions,
        "isOn": state.contains(pyatspi.STATE_PRESSED),
        "amount": node.queryValue().currentValue if "Value" in interfaces else None,
    }


def walk(parent):
    for child in parent:
        if child is None:
            raise LookupError("a child has gone")
        yield describe(child)
        yield from walk(child)


def look():
    """Every node of the game, or none if the screen changed meanwhile."""
    try:
        games = [it for it in pyatspi.Registry.getDesktop(0) if it and it.name == "pipsweeper"]
        return [node for game in games for node in walk(game)]
    except (GLib.Error, LookupError, NotImplementedError):
        return []


def answer(verb, handle=None, amount=None):
    if verb == "look":
        return look()
    node = seen[handle]
    if verb == "press":
        return node.queryAction().doAction(0)
    if verb == "focus":
        return node.queryComponent().grabFocus()
    if verb == "set":
        node.queryValue().currentValue = amount
        return True
    raise ValueError(f"no such verb: {verb}")


for line in sys.stdin:
    print(json.dumps(answer(*json.loads(line))), flush=True)
