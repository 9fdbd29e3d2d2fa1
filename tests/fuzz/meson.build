# SPDX-License-Identifier: GPL-3.0-or-later

fuzz_targets = static_library(
  'fuzz-targets',
  'source.c',
  'spectra.c',
  'study.c',
  'targets.c',
  'text.c',
  dependencies: core,
)

test(
  'inputs',
  executable('test-inputs', 'test-inputs.c', link_with: fuzz_targets, dependencies: support),
  suite: 'fuzz',
  protocol: 'tap',
  env: test_environment,
  timeout: 900,
)

# Only the script "run" has what this needs to link. Every build compiles it.
fuzzer_entry = static_library('fuzzer-entry', 'fuzzer.c', dependencies: core)
if cc.get_id() == 'clang'
  executable(
    'fuzzer',
    link_whole: fuzzer_entry,
    link_with: fuzz_targets,
    link_args: '-fsanitize=fuzzer',
    dependencies: core,
    build_by_default: false,
  )
endif
