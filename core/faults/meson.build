core_sources += files(
  'fl-candidates.c',
  'fl-chain.c',
  'fl-code-match.c',
  'fl-fault-sites.c',
  'fl-fix-faults.c',
  'fl-follower.c',
  'fl-merged-code.c',
  'fl-renames.c',
  'fl-side-by-side.c',
  'fl-similarity.c',
  'fl-source-tree.c',
  'fl-statement-alignment.c',
)
