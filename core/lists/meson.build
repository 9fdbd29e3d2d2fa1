# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-element-name.c',
  'fl-fault-list.c',
  'fl-ranking-file.c',
  'fl-ranking-list.c',
)
