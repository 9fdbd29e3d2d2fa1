# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-frameworks.c',
  'fl-node-runs.c',
  'fl-node.c',
  'fl-python-runs.c',
  'fl-runner-results.c',
  'fl-runner.c',
  'fl-setting-list.c',
)

# A project whose settings choose no framework gets the first that recognizes it. "command"
# recognizes every project, and so stays last.
registries += {
  'kind': 'framework',
  'folder': 'frameworks',
  'type': 'FlFramework',
  'header': 'frameworks/fl-frameworks.h',
  'entries': [
    'junit',
    'mocha',
    'jest',
    'vitest',
    'node',
    'pytest',
    'unittest',
    'command',
  ],
}
