saboteur = shared_module(
  'saboteur',
  'saboteur.c',
  dependencies: dependency('dl'),
  override_options: ['b_sanitize=none'],
)
