/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "base/fl-paths.h"
#include "script/fl-titles.h"
#include "spectrum/fl-test-name.h"
#include "test-code/fl-locator-private.h"
#include "test-code/fl-modules.h"

/* To compare longer titles for a suggestion takes too long. */
#define LONGEST_SUGGESTION 200

typedef struct
{
  FlSourceFinder *finder;
  FlFileCache *cache;
  FlCommitNode *tip;
  GPtrArray *paths;
  const char *title;
  const char *file; /* or NULL */
  gboolean only_exact;
  GArray *candidates;
  FlModules *modules;
} Search;

static gboolean
is_named (Search *self, FlRepoPath *path)
{
  const char *text = path->text;

  return self->file == NULL || fl_path_has_tail (text, self->file)
         || fl_path_has_tail (self->file, text);
}

/* What another file must say to require this one. */
static char *
dup_module_name (FlRepoPath *path)
{
  const char *name = path->name;
  g_autofree char *folder = g_path_get_dirname (path->text);

  return g_str_has_prefix (name, "index.") ? g_path_get_basename (folder)
                                           : g_strndup (name, strcspn (name, "."));
}

/* The file whose suites give the title its start, for a test that @module shares with others. */
static FlRepoPath *
find_host (Search *self, FlRepoPath *module)
{
  g_autofree char *name = dup_module_name (module);
  FlRepoPath *host = NULL;
  gsize longest = 0;

  for (guint i = 0; i < self->paths->len; i++)
    {
      FlRepoPath *path = self->paths->pdata[i];
      g_autofree char *text = NULL;
      gsize length;

      if (path == module || !is_named (self, path)
          || (self->file == NULL && !fl_path_is_test (path->text))
          || (text = fl_file_cache_dup_text (self->cache, self->tip, path)) == NULL
          || strstr (text, name) == NULL)
        continue;

      length = (self->file != NULL)
               + fl_script_measure_suite (
                   fl_source_finder_load (self->finder, self->tip, path)->script, self->title);
      if (length > longest)
        {
          longest = length;
          host = path;
        }
    }

  return host;
}

static void
consider (Search *self, FlUnitRef place)
{
  FlSource *source = fl_source_finder_load (self->finder, self->tip, place.path);
  g_autoptr (GPtrArray) routes = fl_script_list_routes (source->script, place.unit->node);
  g_autofree char *prefix = fl_js_dup_title_prefix (self->modules, source);
  FlTitleGrade needed = self->file != NULL ? FL_TITLE_VACUOUS : FL_TITLE_POSSIBLE;
  const char *titles[] = { self->title,
                           *prefix != '\0' && g_str_has_prefix (self->title, prefix)
                               ? self->title + strlen (prefix)
                               : NULL,
                           NULL };
  FlCandidate best = { .rating = -1 };

  /* A file that another loads can also be run on its own. */
  for (const char **title = titles; *title != NULL; title++)
    for (guint i = 0; i < routes->len; i++)
      {
        const FlRoute *route = routes->pdata[i];
        FlTitleFit fit = fl_route_fit (route, source->script, *title);
        FlRepoPath *host;

        if (fit.grade < (self->only_exact ? FL_TITLE_EXACT : needed) || fit.rating <= best.rating)
          continue;

        host = route->is_open ? find_host (self, place.path) : NULL;
        if (host != NULL || is_named (self, place.path))
          best = (FlCandidate){ { place, host, *title }, fit.rating, fit.grade < FL_TITLE_LIKELY };
      }

  if (best.rating >= 0)
    g_array_append_val (self->candidates, best);
}

static void
search_file (Search *self, FlRepoPath *path)
{
  FlOutline *outline = fl_file_cache_get_outline (self->cache, self->tip, path);
  g_autoptr (GPtrArray) matches = outline != NULL ? fl_outline_match_title (outline, self->title)
                                                  : NULL;

  for (guint i = 0; matches != NULL && i < matches->len; i++)
    consider (self, (FlUnitRef){ path, matches->pdata[i] });
}

static gboolean
is_likely_home (Search *self, FlRepoPath *path)
{
  return (self->file != NULL && is_named (self, path)) || fl_path_is_test (path->text);
}

/* Adds the full titles of the tests in a file. Returns one whose own part is all that was given. */
static const char *
list_titles (Search *self, FlRepoPath *path, GPtrArray *titles)
{
  FlOutline *outline = fl_file_cache_get_outline (self->cache, self->tip, path);
  FlSource *source = fl_source_finder_load (self->finder, self->tip, path);
  g_autofree char *prefix = fl_js_dup_title_prefix (self->modules, source);

  for (guint i = 0; outline != NULL && i < outline->len; i++)
    {
      g_autoptr (GPtrArray) routes = fl_script_list_routes (source->script,
                                                            fl_outline_get (outline, i)->node);

      for (guint j = 0; j < routes->len; j++)
        {
          g_autofree char *title = fl_route_dup_title (routes->pdata[j], source->script);

          if (strlen (title) > LONGEST_SUGGESTION)
            continue;

          g_ptr_array_add (titles, g_strconcat (prefix, title, NULL));
          if (g_str_equal (fl_outline_get (outline, i)->name, self->title))
            return titles->pdata[titles->len - 1];
        }
    }

  return NULL;
}

static gboolean
explain_absence (Search *self, GError **error)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) message = g_string_new (NULL);
  const char *meant = NULL;
  FlRepoPath *named = NULL;

  for (guint i = 0; i < self->paths->len && meant == NULL; i++)
    if (is_named (self, self->paths->pdata[i]) && is_likely_home (self, self->paths->pdata[i]))
      meant = list_titles (self, named = self->paths->pdata[i], titles);

  if (self->file != NULL && named == NULL)
    return fl_fail (error, FL_ERROR_NOT_FOUND, _ ("commit %.8s has no file %s."),
                    git_oid_tostr_s (&self->tip->id), self->file);

  if (meant == NULL && strlen (self->title) <= LONGEST_SUGGESTION)
    meant = fl_names_suggest (titles, self->title);
  if (self->file != NULL)
    g_string_printf (message, "%s: ", named->text);
  g_string_append_printf (
      message, _ ("commit %.8s has no test whose full title, with those of its suites, is “%s”."),
      git_oid_tostr_s (&self->tip->id), self->title);

  return fl_locator_fail (message->str, meant, error);
}

gboolean
fl_locate_js_test (FlSourceFinder *finder,
                   const char *name,
                   FlLocation *location,
                   char **doubt,
                   GError **error)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (FlCandidate));
  g_autofree char *file = fl_test_name_dup_file (name);
  g_autofree char *title = fl_title_normalize (file != NULL ? fl_test_name_skip_class (name)
                                                            : name);
  g_autoptr (GPtrArray) homes = fl_source_finder_list_by_title (finder, title);
  g_autoptr (FlModules) modules = NULL;
  FlFileCache *cache = fl_source_finder_get_cache (finder);
  FlCommitNode *tip = fl_source_finder_get_tip (finder);
  /* A name of one word is more likely that of a method than a computed title. */
  Search self = { finder,
                  cache,
                  tip,
                  fl_file_cache_list (cache, tip, NULL),
                  fl_pool_add (fl_file_cache_get_pool (cache), title),
                  file,
                  file == NULL
                      && (strchr (title, ' ') == NULL || fl_test_name_skip_class (name) != name),
                  candidates };

  fl_source_finder_trim (finder);
  modules = fl_modules_new (finder, tip, NULL);
  self.modules = modules;
  for (guint i = 0; i < homes->len; i++)
    if (is_likely_home (&self, homes->pdata[i]))
      search_file (&self, homes->pdata[i]);

  /* Other code can have a function that is called test(), and then any title would fit. */
  self.only_exact = TRUE;
  for (guint i = 0, n_found = candidates->len; i < homes->len && n_found == 0 && file == NULL; i++)
    if (!is_likely_home (&self, homes->pdata[i]))
      search_file (&self, homes->pdata[i]);

  if (!fl_file_cache_check (cache, error))
    return FALSE;
  if (candidates->len == 0)
    return explain_absence (&self, error);

  fl_locator_choose (finder, candidates, name, location, doubt);
  return TRUE;
}
