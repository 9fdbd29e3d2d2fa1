core_sources += files(
  'fl-code-functions.c',
  'fl-code-scope.c',
  'fl-code-tokens.c',
  'fl-code.c',
  'fl-language.c',
)
