# SPDX-License-Identifier: GPL-3.0-or-later
"""Starts Faultline, and works it with the pointer, the keyboard and the accessibility bus."""

import itertools
import os
import pathlib
import re
import subprocess
import time

import widgets
from widgets import Atspi, GLib

PATIENCE_SECONDS = int(os.environ.get('FAULTLINE_PATIENCE', 90))
POLL_SECONDS = 0.05
# A pointer that rests on a window brings up a tooltip, which would take the next click.
PARK = ('mousemove', 1439, 899)
MENU_ITEMS = ('menu item', 'check menu item', 'radio menu item')
BUTTONS = ('push button', 'toggle button', 'check box', 'radio button', 'page tab', *MENU_ITEMS)

Atspi.set_timeout(PATIENCE_SECONDS * 1000, -1)


def xdotool(*arguments):
    return subprocess.run(['xdotool', *map(str, arguments)], check=True, text=True,
                          capture_output=True, timeout=PATIENCE_SECONDS).stdout


class Faultline:
    """A context manager. On leaving, Ctrl+W must end the program with status 0."""

    def __init__(self, *arguments, through=()):
        environment = dict(os.environ, G_DEBUG='fatal-warnings')
        environment['ASAN_OPTIONS'] = environment.get('ASAN_OPTIONS', '') + ':detect_leaks=0'
        xdotool(*PARK)
        self.process = subprocess.Popen([*through, os.environ['FAULTLINE'], *arguments],
                                        env=environment, stdout=2)

    def __enter__(self):
        return self

    def __exit__(self, kind, error, trace):
        try:
            if error is None:
                self.quit()
            elif self.process.poll() is None:
                error.add_note('On the screen:\n' + self.describe())
        finally:
            self.process.kill()
            self.process.wait()

    def quit(self):
        if self.process.poll() is None:
            self.wait_for_dialogs_to_close()
            self.press('ctrl+w')
        status = self.process.wait(PATIENCE_SECONDS)
        assert status == 0, f'Faultline ended with status {status}'

    # Waiting

    def until(self, condition, what):
        """Returns the first true value of condition()."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        trouble = ''
        while True:
            status = self.process.poll()
            assert status is None, f'Faultline ended with status {status}, awaiting {what}'
            try:
                if value := condition():
                    return value
            except (GLib.Error, subprocess.CalledProcessError) as error:
                trouble = f' ({error})'  # A widget or a window may go away while it is read.
            assert time.monotonic() < deadline, f'Waited in vain for {what}{trouble}'
            time.sleep(POLL_SECONDS)

    def expect(self, read, expected):
        seen = [None]

        def matches():
            seen[0] = read()
            return seen[0] == expected

        try:
            self.until(matches, repr(expected))
        except AssertionError as error:
            error.add_note(f'Last seen: {seen[0]!r}')
            raise

    def see(self, *parts, without=()):
        """Waits until all of parts are shown, and none of without."""
        def shown():
            text = self.text()
            return all(part in text for part in parts) and not any(part in text for part in without)

        self.until(shown, f'{parts}' + (f' without {without}' if without else ''))

    def wait_for_dialogs_to_close(self):
        self.expect(lambda: len(self.windows()), 1)

    def wait_for_dialog(self):
        self.expect(lambda: len(self.windows()), 2)

    # Reading

    def windows(self):
        return widgets.list_windows(self.process.pid)

    def walk(self):
        """The widgets of the window in front."""
        for window in self.windows()[:1]:
            yield from window.walk()

    def text(self):
        lines = []
        for widget in self.walk():
            role = widget.role
            if role == 'label':
                lines.append(widget.name)
            elif role in ('text', 'entry'):
                lines.append(widget.text)
        return '\n'.join(lines) + '\n'

    def describe(self):
        try:
            return '\n'.join(f'{widget.role}: {widget.name!r}' for widget in self.walk())
        except GLib.Error as error:
            return str(error)

    def find(self, name, *roles):
        return self.until(
            lambda: next((widget for widget in self.walk()
                          if (not roles or widget.role in roles) and widget.is_called(name)), None),
            f'a widget called {name!r}')

    def rows(self, name):
        """The rows of a list, each as its parts."""
        return [label.split(', ') for label in self.find(name, 'list').labels()]

    def expect_bugs(self, *names):
        self.expect(lambda: tuple(row[0] for row in self.rows('Bugs')), names)

    def expect_line(self, number):
        self.expect(lambda: self.find('Source', 'text').caret_line, number)

    # Acting

    def focus_window(self):
        """Without a window manager nothing else gives the keyboard to the window in front.
        Returns the screen's coordinates of its contents, which lie inside an even border."""
        def focus():
            for window in self.windows()[:1]:
                # Popovers and tooltips are called Faultline too, but lie above their window.
                title = '^' + re.sub(r'[^A-Za-z0-9 ]+', '.+', window.name) + '$'
                number = xdotool('search', '--all', '--onlyvisible', '--pid', self.process.pid,
                                 '--name', title).split()[0]
                shell = xdotool('windowfocus', '--sync', number,
                                'getwindowgeometry', '--shell', number)
                place = {key: int(value) for key, value in re.findall(r'(\w+)=(-?\d+)', shell)}
                if window.box.width > 0:
                    return (place['X'] + (place['WIDTH'] - window.box.width) // 2,
                            place['Y'] + (place['HEIGHT'] - window.box.height) // 2)
            return None

        return self.until(focus, 'the window to take the keyboard')

    def press(self, *keys):
        self.focus_window()
        xdotool('key', *keys)

    def type(self, text):
        self.focus_window()
        xdotool('type', '--delay', 2, '--', text)

    def enter(self, text):
        """Replaces the text of the entry that has the focus, and presses Enter."""
        self.press('ctrl+a')
        xdotool('type', '--delay', 2, '--', text)
        xdotool('key', 'Return')

    def click_at(self, widget, x, y):
        left, top = self.focus_window()
        xdotool('mousemove', left + widget.box.x + int(x), top + widget.box.y + int(y), 'click', 1,
                *PARK)

    def click_along(self, widget, points, condition, what):
        """For what is drawn within a widget, of which the bus does not know the place."""
        points = itertools.cycle(points)
        self.until(lambda: condition() or self.click_at(widget, *next(points)), what)

    def click(self, name, *roles):
        """Clicks with the pointer, once the widget has stopped moving."""
        places = [None]

        def settled():
            widget = self.find(name, *roles)
            places.append((widget.box.x, widget.box.y, widget.box.width, widget.box.height))
            return places[-1] == places[-2] and widget

        widget = self.until(settled, f'{name!r} to stand still')
        self.click_at(widget, widget.box.width / 2, widget.box.height / 2)

    def expand(self, name, inner_name):
        """Opens an expander. A click can miss while the dialog changes its size."""
        def is_open():
            return any(widget.is_called(inner_name) for widget in self.walk())

        def opens():
            if is_open():
                return True
            self.click(name, 'label')
            time.sleep(1)
            return False

        self.until(opens, f'{name!r} to open')

    def activate(self, name, roles=BUTTONS):
        """Presses a button or a menu's item as a screen reader does."""
        def pressed():
            for widget in self.walk():
                if (widget.role in roles and widget.is_called(name)
                        and widget.has_state('sensitive')
                        and 'Action' in widget.accessible.get_interfaces()
                        and Atspi.Action.get_n_actions(widget.accessible) > 0
                        and Atspi.Action.get_action_name(widget.accessible, 0) == 'click'):
                    return Atspi.Action.do_action(widget.accessible, 0)
            return False

        self.until(pressed, f'a button called {name!r}')

    def flip(self, name):
        """Turns a switch on or off, even one that is scrolled out of sight."""
        Atspi.Action.do_action(self.find(name, 'check box').accessible, 0)

    def choose(self, menu, *items):
        self.activate(menu)
        for name in items:
            self.activate(name, MENU_ITEMS)
        self.until(lambda: all(each.role != 'menu' for each in self.walk()), 'the menu to close')

    def pick(self, name, choice):
        """Picks from a drop-down with the keyboard."""
        self.click(name, 'combo box')
        choices = self.until(
            lambda: next((widget.labels() for widget in self.find(name, 'combo box').walk()
                          if widget.role == 'list'), None), f'the choices of {name!r}')
        xdotool('key', 'Home', *['Down'] * choices.index(choice), 'Return')
        self.expect(lambda: self.find(name, 'combo box').labels(), [choice])

    def fill(self, name, text):
        Atspi.EditableText.set_text_contents(self.find(name, 'text', 'entry').accessible, text)

    def export(self, name):
        """Exports the view into the home folder, and returns the file's path."""
        path = pathlib.Path.home() / name
        self.press('ctrl+e')
        self.find('File', 'text')
        self.enter(f'~/{name}')
        self.wait_for_dialogs_to_close()
        return path
