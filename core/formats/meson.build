core_sources += files(
  'fl-element-name.c',
  'fl-fault-list.c',
  'fl-formats.c',
  'fl-gzoltar-elements.c',
  'fl-gzoltar-tests.c',
  'fl-gzoltar.c',
  'fl-packed-index.c',
  'fl-packed.c',
  'fl-ranking-file.c',
  'fl-row-packer.c',
  'fl-text-matrix.c',
)
