# SPDX-License-Identifier: GPL-3.0-or-later

cli_sources = files(
  'fl-argv.c',
  'fl-completion.c',
  'fl-terminal.c',
  'main.c',
)
