# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads what is on the screen from the accessibility bus."""

import functools
import re

import pyatspi
from gi.repository import Atspi, GLib

WINDOW = Atspi.CoordType.WINDOW
LEAVES = ('label', 'image', 'separator', 'scroll bar', 'page tab')
CONTAINERS = ('panel', 'filler', 'scroll pane')

# Every question is a round trip on the bus, so a widget is first looked for where it last was.
_middles = {}


@functools.cache
def _get_role(accessible):
    return accessible.getRoleName()


@functools.cache
def _has_place(accessible):
    return 'Component' in accessible.get_interfaces()


def _is_mapped(accessible):
    """GTK 4.8 lists hidden pages too, and calls only windows “showing”. But a widget that is not
    mapped contains no point, not even its own middle."""
    middle = _middles.get(accessible)
    if middle is not None and Atspi.Component.contains(accessible, *middle, WINDOW):
        return True
    box = Atspi.Component.get_extents(accessible, WINDOW)
    if box.width <= 0 or box.height <= 0:
        return False
    _middles[accessible] = (box.x + box.width // 2, box.y + box.height // 2)
    return Atspi.Component.contains(accessible, *_middles[accessible], WINDOW)


class Widget:
    """A widget that is on the screen, or scrolled off it. Its name and box are read once."""

    def __init__(self, accessible):
        self.accessible = accessible
        self.role = _get_role(accessible)

    @functools.cached_property
    def name(self):
        return self.accessible.name

    @functools.cached_property
    def box(self):
        return Atspi.Component.get_extents(self.accessible, WINDOW)

    @property
    def text(self):
        return Atspi.Text.get_text(self.accessible, 0, -1)

    @property
    def caret_line(self):
        return self.text[:Atspi.Text.get_caret_offset(self.accessible)].count('\n') + 1

    def has_state(self, state):
        self.accessible.clearCache()
        return self.accessible.getState().contains(getattr(pyatspi, 'STATE_' + state.upper()))

    def is_called(self, name):
        """GTK 4.8 names a button with a mnemonic twice over, as in “_Map Map”."""
        if isinstance(name, re.Pattern):
            return name.search(self.name) is not None
        return self.name == name or self.name.replace('_', '') in (name, f'{name} {name}')

    def walk(self):
        """This widget and those in it, but for mere containers."""
        if self.role not in CONTAINERS:
            yield self
        for index in range(0 if self.role in LEAVES else self.accessible.childCount):
            child = self.accessible.getChildAtIndex(index)
            if child is None:
                raise GLib.Error('The widgets changed while they were read.')
            if not _has_place(child) or _is_mapped(child):
                yield from Widget(child).walk()

    def labels(self):
        return [each.name for each in self.walk() if each.role == 'label']


def list_windows(pid):
    """The windows of a process, the newest first."""
    for application in pyatspi.Registry.getDesktop(0):
        if application is not None and application.get_process_id() == pid:
            return [Widget(window) for window in reversed(list(application)) if window is not None]
    return []
