# SPDX-License-Identifier: GPL-3.0-or-later

widget_dependencies = [
  core,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
  dependency('gtksourceview-5', version: '>= 5.6'),
  dependency('md4c'),
]

widget_sources = files(
  'fl-controls.c',
  'fl-diff-view.c',
  'fl-figure-view.c',
  'fl-file-picker.c',
  'fl-find-bar.c',
  'fl-heat-gutter.c',
  'fl-heat-pane.c',
  'fl-heat-strip.c',
  'fl-heat-view.c',
  'fl-list-row.c',
  'fl-markdown-view.c',
  'fl-notice.c',
  'fl-path-row.c',
  'fl-preview.c',
  'fl-result-card.c',
  'fl-style.c',
  'fl-suspect-card.c',
  'fl-suspect-view.c',
  'fl-table-view.c',
  'fl-template.c',
  'fl-terms-button.c',
)

widgets = declare_dependency(
  link_whole: static_library(
    'faultline-widgets',
    widget_sources,
    resources,
    manual_resources,
    dependencies: widget_dependencies,
  ),
  include_directories: include_directories('.'),
  dependencies: widget_dependencies,
)
