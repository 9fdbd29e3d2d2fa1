# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs a file's tests, each in a home of its own, and reports them in TAP."""

import os
import pathlib
import sys
import tempfile
import time
import traceback


class Skip(Exception):
    pass


def enter_home(home):
    os.environ['HOME'] = home
    os.chdir(home)
    # What slides into place cannot be clicked, and a blinking caret keeps a core busy.
    settings = pathlib.Path('.config/gtk-4.0/settings.ini')
    settings.parent.mkdir(parents=True)
    settings.write_text('[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n')


def main(namespace):
    """Runs the functions called test_…, or those whose names hold one of the arguments."""
    tests = [(name, test) for name, test in namespace.items() if name.startswith('test_')
             and any(part in name for part in sys.argv[1:] or [''])]
    topic = pathlib.Path(namespace['__file__']).stem.removeprefix('test_')
    failed = False

    print(f'1..{len(tests)}')
    for number, (name, test) in enumerate(tests, 1):
        title = f'{number} /ui/{topic}/' + name.removeprefix('test_').replace('_', '-')
        start = time.monotonic()
        with tempfile.TemporaryDirectory() as home:
            enter_home(home)
            try:
                test()
                print(f'ok {title}')
            except Skip as reason:
                print(f'ok {title} # SKIP {reason}')
            except Exception:
                failed = True
                print(f'not ok {title}')
                print('\n'.join('# ' + line for line in traceback.format_exc().splitlines()))
            os.chdir('/')
        print(f'# {time.monotonic() - start:.1f} s', flush=True)

    sys.exit(failed)
