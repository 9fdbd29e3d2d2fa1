# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-bugsjs-reports.c',
  'fl-convert.c',
  'fl-formats.c',
  'fl-gzoltar-elements.c',
  'fl-gzoltar-name.c',
  'fl-gzoltar-tests.c',
  'fl-gzoltar-writer.c',
  'fl-join.c',
  'fl-packed-index.c',
  'fl-sniff.c',
  'fl-text-matrix.c',
)

# Where two formats have equally many files in a folder, the earlier one is read.
registries += {
  'kind': 'format',
  'folder': 'formats',
  'type': 'FlInputFormat',
  'header': 'formats/fl-input-format.h',
  'entries': [
    'gzoltar',
    'packed',
    'tcm',
    'bugsjs',
    'istanbul',
    'jacoco',
    'coverage-py',
    'lcov',
    'cobertura',
    'mocha',
    'junit',
    'raw',
  ],
}
