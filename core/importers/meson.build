# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-import.c',
  'fl-report-import.c',
  'fl-swebench-tests.c',
)

importers = [
  'replication',
  'defects4j',
  'bugsjs',
  'csv',
  'bugsinpy',
  'swebench',
]

registries += {
  'kind': 'importer',
  'folder': 'importers',
  'type': 'FlImporter',
  'header': 'importers/fl-importer.h',
  'entries': importers,
}
