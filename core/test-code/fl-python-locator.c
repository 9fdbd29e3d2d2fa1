/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "base/fl-paths.h"
#include "script/fl-doctest.h"
#include "spectrum/fl-test-name.h"
#include "test-code/fl-locator-private.h"
#include "test-code/fl-modules.h"

typedef struct
{
  FlSourceFinder *finder;
  FlFileCache *cache;
  FlCommitNode *tip;
  FlModules *modules;
  GStrv words; /* of the dotted name */
  guint n_words;
  GArray *candidates;
  FlRepoPath *nearest; /* a file that should have had the test */
} Search;

/* Beside the forms of a method, unittest prints "a.Class.test_b" and "test_b (a.Class)". */
static char *
dup_dotted_name (const char *name)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^(\\w+) \\(([\\w.]+?)(?:\\.\\1)?\\)$", name, 0, 0);
  g_autofree char *owner = NULL;
  g_autofree char *function = NULL;

  if (fl_test_name_split (name, &owner, &function))
    return g_strjoin (".", owner, function, NULL);
  if (g_strv_length (parts) > 2)
    return g_strjoin (".", parts[2], parts[1], NULL);

  return g_regex_match_simple ("^\\w+(\\.\\w+)+$", name, 0, 0) ? g_strdup (name) : NULL;
}

/* A doctest is named for the module, class or function that it documents, and pytest puts its file
 * first: "p/m.py::p.m.f". Returns that dotted name with a doctest's own at its end, or NULL. */
static char *
dup_doctest_name (const char *name)
{
  g_auto (GStrv) parts = g_regex_split_simple (
      "^(?:.*\\.py::|[\\w.]+(?:::|#)(?=.*\\.))?(\\w+(?:\\.\\w+)*)$", name, 0, 0);

  return g_strv_length (parts) > 2 ? g_strjoin (".", parts[1], FL_DOCTEST_NAME, NULL) : NULL;
}

static char *
dup_module_name (FlRepoPath *path)
{
  const char *text = path->text;
  const char *suffix = g_str_has_suffix (text, "/__init__.py") ? "/__init__.py" : ".py";

  return g_strdelimit (g_strndup (text, strlen (text) - strlen (suffix)), "/", '.');
}

static char *
join_words (Search *self, guint first, guint end)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    g_string_append_printf (text, "%s%s", i > first ? "." : "", self->words[i]);

  return g_string_free (text, FALSE);
}

static void
consider_doctest (Search *self, FlRepoPath *path, const char *owner, gint64 rating)
{
  FlOutline *outline = fl_file_cache_get_outline (self->cache, self->tip, path);

  for (guint i = 0; outline != NULL && i < outline->len; i++)
    {
      const FlUnit *unit = fl_outline_get (outline, i);
      FlCandidate candidate = { .rating = rating, .location.place = { path, unit } };

      if (g_str_equal (unit->name, FL_DOCTEST_NAME) && g_str_equal (unit->container, owner))
        g_array_append_val (self->candidates, candidate);
    }
}

/* Seeks the words from @first on in the module at @path. */
static void
consider (Search *self, FlRepoPath *path, guint first, gint64 rating)
{
  FlDefinition module = { fl_source_finder_load (self->finder, self->tip, path), FL_SCRIPT_TOP };
  g_autofree char *class_name = join_words (self, first, self->n_words - 1);
  FlCandidate candidate = { .rating = rating };
  FlDefinition test;

  if (g_str_equal (self->words[self->n_words - 1], FL_DOCTEST_NAME))
    {
      consider_doctest (self, path, class_name, rating);
      return;
    }

  if (!fl_modules_find (self->modules, module, (const char *const *) self->words + first, &test))
    return;

  candidate.location.place = fl_locator_find_place (self->finder, test.source->path, test.node);
  if (candidate.location.place.unit == NULL)
    return;

  if (test.source != module.source
      || !g_str_equal (candidate.location.place.unit->container, class_name))
    {
      candidate.location.host_path = path;
      candidate.location.host = fl_pool_add (fl_file_cache_get_pool (self->cache), class_name);
    }
  g_array_append_val (self->candidates, candidate);
}

static void
search_module (Search *self, FlRepoPath *path)
{
  g_autofree char *own = dup_module_name (path);

  for (guint count = 1; count < self->n_words; count++)
    {
      g_autofree char *named = join_words (self, 0, count);

      if (*named == '\0' || !fl_class_names_match (own, named))
        continue;

      if (self->nearest == NULL || !fl_path_has_tail (path->text, "__init__.py"))
        self->nearest = path;
      consider (self, path, count,
                (gint64) MIN (strlen (own), strlen (named)) * 2 + g_str_equal (own, named));
    }
}

static void
search_files (Search *self, const char *stem)
{
  g_autofree char *name = g_strconcat (stem, ".py", NULL);
  GPtrArray *paths = fl_source_finder_find_files (self->finder, name);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    search_module (self, paths->pdata[i]);
}

/* A module is a package, or a file that is named for one of the words or for several in a row. */
static void
search_modules (Search *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_hash_table_add (seen, g_strdup ("__init__"));
  search_files (self, "__init__");
  for (guint end = 1; end < self->n_words; end++)
    for (guint first = 0; first < end; first++)
      {
        char *stem = join_words (self, first, end);

        if (g_hash_table_add (seen, stem))
          search_files (self, stem);
      }
}

/* The name starts with a class, and says nothing of its module. */
static void
search_class (Search *self, FlRepoPath *path)
{
  g_autofree char *heading = g_strconcat ("class ", self->words[0], NULL);
  g_autofree char *text = fl_path_is_test (path->text)
                              ? fl_file_cache_dup_text (self->cache, self->tip, path)
                              : NULL;
  const char *place = text != NULL ? strstr (text, heading) : NULL;

  while (place != NULL && strchr ("(: ", place[strlen (heading)]) == NULL)
    place = strstr (place + 1, heading);

  if (place != NULL)
    {
      self->nearest = path;
      consider (self, path, 0, 0);
    }
}

static gboolean
explain_absence (Search *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *file = fl_test_name_dup_file (name);
  g_autofree char *owner = join_words (self, 0, self->n_words - 1);
  const char *function = self->words[self->n_words - 1];
  g_autofree char *message = NULL;
  FlOutline *outline;

  if (self->nearest == NULL)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    file != NULL ? _ ("commit %.8s has no file %s.")
                                 : _ ("commit %.8s has no module or class %s."),
                    git_oid_tostr_s (&self->tip->id), file != NULL ? file : owner);

  outline = fl_file_cache_get_outline (self->cache, self->tip, self->nearest);
  for (guint i = 0; outline != NULL && i < outline->len; i++)
    {
      const FlUnit *unit = fl_outline_get (outline, i);

      if (g_str_equal (unit->name, function) && *unit->container != '\0')
        return fl_fail (error, FL_ERROR_NOT_FOUND,
                        _ ("%s:%u: in commit %.8s, %s is in the class %s."), self->nearest->text,
                        unit->line, git_oid_tostr_s (&self->tip->id), function, unit->container);
      if (g_str_equal (unit->name, function))
        return fl_fail (error, FL_ERROR_NOT_FOUND, _ ("%s:%u: in commit %.8s, %s is in no class."),
                        self->nearest->text, unit->line, git_oid_tostr_s (&self->tip->id),
                        function);
      g_ptr_array_add (names, (gpointer) unit->name);
    }

  message = g_strdup_printf (_ ("%s: in commit %.8s, %s neither declares nor inherits a test %s."),
                             self->nearest->text, git_oid_tostr_s (&self->tip->id), owner,
                             function);

  return fl_locator_fail (message, fl_names_suggest (names, function), error);
}

static gboolean
locate_doctest (FlSourceFinder *finder, const char *name, FlLocation *location, char **doubt)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (FlCandidate));
  g_autofree char *dotted = dup_doctest_name (name);
  g_auto (GStrv) words = dotted != NULL ? g_strsplit (dotted, ".", -1) : NULL;
  Search self = { finder, fl_source_finder_get_cache (finder), fl_source_finder_get_tip (finder),
                  .words = words, .candidates = candidates };

  if (words == NULL)
    return FALSE;

  self.n_words = g_strv_length (words);
  if (!g_str_has_prefix (words[self.n_words - 2], "test"))
    search_modules (&self);
  if (candidates->len > 0)
    fl_locator_choose (finder, candidates, name, location, doubt);

  return candidates->len > 0;
}

gboolean
fl_locate_python_test (FlSourceFinder *finder,
                       const char *name,
                       FlLocation *location,
                       char **doubt,
                       GError **error)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (FlCandidate));
  g_autofree char *dotted = dup_dotted_name (name);
  g_auto (GStrv) words = dotted != NULL ? g_strsplit (dotted, ".", -1) : NULL;
  g_autoptr (FlModules) modules = NULL;
  Search self = { finder, fl_source_finder_get_cache (finder), fl_source_finder_get_tip (finder),
                  .words = words, .candidates = candidates };
  GPtrArray *paths = fl_file_cache_list (self.cache, self.tip, NULL);

  fl_source_finder_trim (finder);
  if (locate_doctest (finder, name, location, doubt))
    return TRUE;
  if (words == NULL)
    return fl_fail (
        error, FL_ERROR_NOT_FOUND,
        _ ("“%s” is not a test’s name. Write FILE.py::function or FILE.py::Class::method."), name);

  modules = fl_modules_new (finder, self.tip, NULL);
  self.modules = modules;
  self.n_words = g_strv_length (words);

  search_modules (&self);
  for (guint i = 0, n_found = candidates->len; i < paths->len && n_found == 0; i++)
    search_class (&self, paths->pdata[i]);

  if (!fl_file_cache_check (self.cache, error))
    return FALSE;
  if (candidates->len == 0)
    return explain_absence (&self, name, error);

  fl_locator_choose (finder, candidates, name, location, doubt);
  return TRUE;
}
