# SPDX-License-Identifier: GPL-3.0-or-later
"""Has Python load the measured files with probes.

Every process of a run imports this as it starts, so it imports as little as it can.
"""

from __future__ import annotations

import marshal
import mmap
import os
import sys
from importlib.machinery import SourceFileLoader
from io import FileIO
from os.path import abspath, realpath
from types import CodeType, FrameType
from zlib import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WORK = os.path.dirname(abspath(__file__))
INDEX_PATH = os.path.join(WORK, 'index')
COUNTERS_PATH = os.path.join(WORK, 'counters')
CACHE = os.path.join(WORK, 'code')

# Code cannot be compiled or cached with the counters in it, so this constant stands for them.
PLACEHOLDER = '\0faultline'


class Counters(mmap.mmap):
    """A byte for each line of the measured files. All processes of a run share the memory, so
    what one has executed is known even if it is killed."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Some libraries pickle a function together with its constants."""
        return open_counters, ()

    def take(self) -> list[int]:
        """Returns the counters that are set, and clears them."""
        find = self[:].find
        taken = []
        counter = find(1)
        while counter >= 0:
            self[counter] = 0
            taken.append(counter)
            counter = find(1, counter + 1)
        return taken


def open_counters() -> Counters:
    with FileIO(COUNTERS_PATH, 'r+') as file:
        return Counters(file.fileno(), 0)


class Loader:
    def __init__(self) -> None:
        with FileIO(INDEX_PATH) as file:
            index = marshal.loads(file.readall())
        self.root: str = index['root']
        self.origin: str = index['origin']

        # For each measured file, its first counter and how many it has.
        self.ranges: dict[str, tuple[int, int]] = index['ranges']
        self.counters = open_counters()

    def name_file(self, path: str) -> str | None:
        """Returns the path from the project's top, or None for a file outside the project."""
        path = abspath(path)
        if not path.startswith(self.root + '/'):
            return None
        return realpath(path)[len(self.root) + 1:]

    def bind(self, code: CodeType) -> CodeType:
        """Puts the counters in place of the placeholder."""
        return code.replace(co_consts=tuple(
            self.bind(value) if type(value) is CodeType
            else self.counters if type(value) is str and value == PLACEHOLDER
            else value for value in code.co_consts))

    def compile(self, source: bytes, path: str, first_counter: int) -> CodeType:
        """Compiles a file once for all the processes of a run."""
        key = crc32(os.fsencode(path), crc32(source))
        flavor = f'{sys.implementation.cache_tag}.{sys.flags.optimize}'
        cached = f'{CACHE}/{first_counter}.{key}.{flavor}'
        try:
            with FileIO(cached) as file:
                code: CodeType = marshal.loads(file.readall())
        except (OSError, EOFError):
            from faultline_probes import add_probes

            code = compile(add_probes(source, path, first_counter), path, 'exec', dont_inherit=True)
            with FileIO(os.open(cached, os.O_WRONLY | os.O_CREAT), 'w') as file:
                file.write(marshal.dumps(code))
        return code

    def load(self, loader: SourceFileLoader) -> CodeType | None:
        """Returns None if the file is not measured."""
        first_counter, n_counters = self.ranges.get(self.name_file(loader.path) or '', (0, 0))
        source = loader.get_data(loader.path) if n_counters > 0 else b''

        # A test can rewrite a file of the source.
        if len(source.splitlines()) >= n_counters:
            return None
        try:
            return self.bind(self.compile(source, loader.path, first_counter))
        except (SyntaxError, ValueError, RecursionError):
            return None

    def trace_script(self, path: str, first_counter: int, n_counters: int) -> None:
        """Python compiles a script that it is started with by itself, so that one is traced."""
        import threading

        def note_line(frame: FrameType, event: str, argument: object) -> Any:
            if event == 'line' and frame.f_lineno < n_counters:
                self.counters[first_counter + frame.f_lineno] = 1
            return note_line

        def note_call(frame: FrameType, event: str, argument: object) -> Any:
            return note_line if frame.f_code.co_filename in spellings else None

        spellings = path, os.path.join(os.getcwd(), path)
        sys.settrace(note_call)
        threading.settrace(note_call)

    def redirect_search_path(self) -> None:
        """An editable install names the user's own folder, and the tests must import the copy."""
        for i, folder in enumerate(sys.path):
            copy = self.root + folder[len(self.origin):]
            if (folder + '/').startswith(self.origin + '/') and os.path.isdir(copy):
                sys.path[i] = copy


def install() -> None:
    loader = Loader()
    get_plain_code = SourceFileLoader.get_code

    def get_code(self: SourceFileLoader, name: str) -> CodeType | None:
        return loader.load(self) or get_plain_code(self, name)

    setattr(SourceFileLoader, 'get_code', get_code)
    loader.redirect_search_path()

    script = sys.argv[0]
    counters = loader.ranges.get(loader.name_file(script) or '')
    if counters is not None:
        loader.trace_script(script, *counters)
