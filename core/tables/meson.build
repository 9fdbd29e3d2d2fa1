# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-csv-values.c',
  'fl-csv.c',
  'fl-heading.c',
  'fl-latex-table.c',
  'fl-latex.c',
  'fl-table-writer.c',
  'fl-table.c',
)
