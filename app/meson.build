subdir('cli')

cli = executable(
  'faultline-cli',
  cli_sources,
  dependencies: core,
  link_whole: core_resource_library,
  install: true,
)

app_sources = files(
  'fl-agreement-page.c',
  'fl-application.c',
  'fl-bug-form.c',
  'fl-bug-heading.c',
  'fl-bug-list.c',
  'fl-chart-card.c',
  'fl-check-out-form.c',
  'fl-checklist-page.c',
  'fl-collect-form.c',
  'fl-commit-picker.c',
  'fl-compare-page.c',
  'fl-comparison-bar.c',
  'fl-dates-form.c',
  'fl-export-form.c',
  'fl-files-form.c',
  'fl-form.c',
  'fl-formula-form.c',
  'fl-import-form.c',
  'fl-isolate-form.c',
  'fl-job-bar.c',
  'fl-jobs-window.c',
  'fl-label-page.c',
  'fl-lens-button.c',
  'fl-mine-form.c',
  'fl-overview-page.c',
  'fl-page.c',
  'fl-pair-picker.c',
  'fl-preferences.c',
  'fl-ranking-pane.c',
  'fl-regressions-page.c',
  'fl-report-form.c',
  'fl-result-errand.c',
  'fl-settings-form.c',
  'fl-setup-group.c',
  'fl-source-page.c',
  'fl-study-view.c',
  'fl-tables-page.c',
  'fl-test-list.c',
  'fl-test-picker.c',
  'fl-tests-page.c',
  'fl-timeline-page.c',
  'fl-version-picker.c',
  'fl-welcome.c',
  'fl-window-actions.c',
  'fl-window-jobs.c',
  'fl-window.c',
)

# The window is a library so that its benchmark can drive it.
window = declare_dependency(
  link_with: static_library('faultline-window', app_sources, dependencies: widgets),
  include_directories: include_directories('.'),
  dependencies: widgets,
)

application = executable(
  'faultline',
  'main.c',
  schemas,
  dependencies: window,
  link_whole: core_resource_library,
  install: true,
)
