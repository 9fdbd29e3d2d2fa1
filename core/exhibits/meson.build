# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-dataset.c',
  'fl-exhibit-kind.c',
  'fl-exhibit.c',
  'fl-export.c',
)
