/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-test-tree.h"

#include "base/fl-file.h"
#include "base/fl-paths.h"
#include "base/fl-text.h"
#include "test-code/fl-test-text.h"

struct _FlTestTree
{
  /* Up to the last folder that is named for tests; NULL if they lie beside the source. */
  char *home;
  gboolean is_of_script;
};

char *
fl_path_dup_root (const char *path, const char *package)
{
  char *folder = g_strndup (path, fl_path_get_name (path) - path);
  g_autofree char *tail = g_strdelimit (g_strconcat (package, ".", NULL), ".", '/');

  if (*package != '\0' && fl_path_has_tail (folder, tail))
    folder[strlen (folder) - strlen (tail)] = '\0';

  return folder;
}

/* The length of @path up to its last folder for tests within @length bytes, or 0. */
static gsize
measure_home (const char *path, gsize length)
{
  static GRegex *cache;
  GRegex *pattern = fl_regex_get (&cache,
                                  "(^|[-_.])(?i:(unit)?test(s|data|cases)?)($|[-_.A-Z0-9])"
                                  "|[a-z]Tests?$|^(it|specs?|junit)$",
                                  G_REGEX_RAW);
  gsize home = 0;

  for (const char *name = path, *slash; (slash = memchr (name, '/', path + length - name)) != NULL;
       name = slash + 1)
    if (g_str_has_prefix (name, "main/") && (name - path) >= 4
        && g_str_has_prefix (name - 4, "src/") && home == 0)
      return 0;
    else if (g_regex_match_full (pattern, name, slash - name, 0, 0, NULL, NULL))
      home = slash + 1 - path;

  return home;
}

/* Scripts have no src/main to set the source apart, so a folder that only has "test" in its name,
 * such as test-runner, is not enough. */
static gsize
measure_script_home (const char *path)
{
  static GRegex *cache;
  GRegex *pattern = fl_regex_get (
      &cache, "^(.*/)?((unit[-_]?)?tests?|specs?|testing|testsuite|__tests?__|e2e|\\w+[-_]tests)/",
      G_REGEX_RAW | G_REGEX_CASELESS);
  g_autoptr (GMatchInfo) match = NULL;
  int end = 0;

  if (g_regex_match (pattern, path, 0, &match))
    g_match_info_fetch_pos (match, 0, NULL, &end);

  return end;
}

static gboolean
serves_scripts (const char *path)
{
  static GRegex *cache;
  GRegex *pattern = fl_regex_get (&cache,
                                  "(^|/)((fixtures?|mocks)/|(test(ing)?[-_.]?(util|helper|setup)s?"
                                  "|setup[-_.]?tests?|(jest|vitest|mocha)[-_.]setup)[./])",
                                  G_REGEX_RAW | G_REGEX_CASELESS);

  return fl_path_is_test (path) || g_regex_match (pattern, path, 0, NULL);
}

FlTestTree *
fl_test_tree_new (const char *path, const char *package)
{
  FlTestTree *self = g_new0 (FlTestTree, 1);
  g_autofree char *root = fl_path_dup_root (path, package);
  gsize home;

  self->is_of_script = fl_syntax_is_script (fl_traced_syntax_for_path (path));
  home = self->is_of_script ? measure_script_home (root) : measure_home (root, strlen (root));
  self->home = home > 0 ? g_strndup (root, home) : NULL;

  return self;
}

void
fl_test_tree_free (FlTestTree *self)
{
  g_free (self->home);
  g_free (self);
}

gboolean
fl_test_tree_is_home (const FlTestTree *self, const char *path)
{
  return self->home != NULL && g_str_has_prefix (path, self->home);
}

gboolean
fl_test_tree_has (const FlTestTree *self, const char *path, gsize n_named)
{
  static GRegex *test_name;
  gsize length = strlen (path) - MIN (n_named, strlen (path));
  gsize shared = 0;

  if (self->is_of_script)
    return fl_test_tree_is_home (self, path) || serves_scripts (path);
  if (self->home == NULL)
    return g_regex_match (fl_regex_get (&test_name, "Test|Mock|Stub|Fake|Fixture", G_REGEX_RAW),
                          fl_path_get_name (path), 0, NULL)
           || measure_home (path, strlen (path)) > 0;
  if (g_str_has_prefix (path, self->home))
    return TRUE;

  /* A module can have "test" in its name, and then so has the path of its source. */
  for (gsize i = 0; i < length && path[i] == self->home[i]; i++)
    if (path[i] == '/')
      shared = i + 1;

  return !g_str_has_prefix (path + shared, "main/") && strstr (path + shared, "src/main/") == NULL
         && measure_home (path + shared, length - shared) > 0;
}
