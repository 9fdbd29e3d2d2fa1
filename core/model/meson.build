# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-bug-item.c',
  'fl-bug-query.c',
  'fl-case.c',
  'fl-edit-job.c',
  'fl-job-log.c',
  'fl-job-queue.c',
  'fl-job.c',
  'fl-loaded-study.c',
  'fl-properties.c',
  'fl-session.c',
  'fl-study-watch.c',
  'fl-suspect-list.c',
  'fl-suspect.c',
  'fl-view-command.c',
  'fl-view-options.c',
  'fl-worksheet.c',
)
