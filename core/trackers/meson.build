# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-http.c',
  'fl-tracker.c',
  'fl-trackers.c',
)

registries += {
  'kind': 'tracker',
  'folder': 'trackers',
  'type': 'FlTracker',
  'header': 'trackers/fl-tracker.h',
  'entries': [
    'github',
    'google-code',
    'jira',
    'sourceforge',
  ],
}
