# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-contents.c',
  'fl-methods.c',
  'fl-output-folder.c',
  'fl-report.c',
  'fl-run-methods.c',
)
