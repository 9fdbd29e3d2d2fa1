/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "spectrum/fl-test-name.h"
#include "test-code/fl-locator-private.h"

typedef struct
{
  FlSourceFinder *finder;
  FlFileCache *cache;
  FlCommitNode *commit;
  GHashTable *visited; /* FlJavaType, so that a circle of superclasses ends */
  GArray *searched;    /* the FlClass of each that was searched for the method */
} Search;

/* Whether a part of @name is what the file at @path is called. */
static gboolean
names_file (const char *name, const char *path)
{
  const char *file = fl_path_get_name (path);
  gsize length = strlen (file) - strlen (".java");

  for (; *name != '\0'; name += strcspn (name, ".$"), name += *name != '\0')
    if (strncmp (name, file, length) == 0 && strchr (".$", name[length]) != NULL)
      return TRUE;

  return FALSE;
}

static GArray *
find_classes (Search *self, const char *name)
{
  GPtrArray *paths = fl_file_cache_list (self->cache, self->commit, NULL);
  GArray *classes = g_array_new (FALSE, FALSE, sizeof (FlClass));

  for (guint i = 0; i < paths->len; i++)
    if (names_file (name, fl_repo_paths_get (paths, i)->text))
      fl_source_match_classes (fl_source_finder_load (self->finder, self->commit, paths->pdata[i]),
                               name, FALSE, classes);

  return classes;
}

/* A class need not have a file of its own name: it can be nested, or share a file. */
static void
find_classes_in_other_files (Search *self, const char *name, GArray *classes)
{
  GPtrArray *paths = fl_file_cache_list (self->cache, self->commit, NULL);
  g_autofree char *folder = g_strdelimit (g_strdup (name), ".", '/');
  g_autofree char *simple = g_strdup (fl_path_get_name (folder));

  folder[strlen (folder) - strlen (simple)] = '\0';
  simple[strcspn (simple, "$")] = '\0';

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *text = NULL;

      if (strstr (fl_repo_paths_get (paths, i)->text, folder) == NULL)
        continue;
      text = fl_file_cache_dup_text (self->cache, self->commit, paths->pdata[i]);
      if (text != NULL && strstr (text, simple) != NULL)
        fl_source_match_classes (
            fl_source_finder_load (self->finder, self->commit, paths->pdata[i]), name, FALSE,
            classes);
    }
}

/* Among overloads, the test is the one that is annotated, or else the one without parameters. */
static guint
rate_as_test (const FlJavaFile *java, const FlJavaMember *member)
{
  gboolean annotated = FALSE;

  for (guint i = member->first_token; i < member->name_token; i++)
    {
      const FlToken *token = fl_java_file_get_token (java, i);

      annotated |= token->kind == FL_TOKEN_WORD && i > member->first_token && token[-1].symbol != 0
                   && g_strstr_len (token->start, token->length, "Test") != NULL;
    }

  return 1 + 2 * annotated + (*member->parameters == '\0');
}

static gboolean
find_method (Search *self, const FlClass *class, const char *name, FlUnitRef *place)
{
  const FlJavaFile *java = class->source->java;
  const FlJavaType *type = fl_java_file_get_type (java, class->type);
  GPtrArray *namesakes = fl_source_find_members (class->source, name);
  const FlJavaMember *best = NULL;
  FlPool *pool = fl_file_cache_get_pool (self->cache);

  if (!g_hash_table_add (self->visited, (gpointer) type))
    return FALSE;

  g_array_append_val (self->searched, *class);
  for (guint i = 0; namesakes != NULL && i < namesakes->len; i++)
    {
      const FlJavaMember *member = namesakes->pdata[i];

      if (member->kind == FL_JAVA_METHOD && member->type == class->type
          && (best == NULL || rate_as_test (java, member) > rate_as_test (java, best)))
        best = member;
    }

  /* An overload that is no test does not hide the test in a superclass. */
  for (GStrv super = type->supertypes;
       (best == NULL || rate_as_test (java, best) == 1) && *super != NULL; super++)
    {
      FlClass supertype;

      if (fl_source_finder_resolve (self->finder, self->commit, NULL, class->source, *super,
                                    &supertype)
          && find_method (self, &supertype, name, place))
        return TRUE;
    }
  if (best == NULL)
    return FALSE;

  place->path = class->source->path;
  place->unit = fl_outline_find (fl_file_cache_get_outline (self->cache, self->commit, place->path),
                                 &(FlUnit){ fl_pool_add (pool, type->full_name),
                                            fl_pool_add (pool, name),
                                            fl_pool_add (pool, best->parameters) });

  return place->unit != NULL;
}

static char *
suggest_class (Search *self, const char *name)
{
  GPtrArray *paths = fl_file_cache_list (self->cache, self->commit, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const char *dot = strrchr (name, '.');

  for (guint i = 0; i < paths->len; i++)
    {
      const char *file = fl_repo_paths_get (paths, i)->name;

      g_ptr_array_add (names, g_strndup (file, strlen (file) - strlen (".java")));
    }

  return g_strdup (fl_names_suggest (names, dot != NULL ? dot + 1 : name));
}

static char *
suggest_method (Search *self, const char *name)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < self->searched->len; i++)
    {
      const FlClass *class = &g_array_index (self->searched, FlClass, i);

      for (guint j = 0; j < class->source->java->members->len; j++)
        {
          const FlJavaMember *member = fl_java_file_get_member (class->source->java, j);

          if (member->kind == FL_JAVA_METHOD && member->type == class->type)
            g_ptr_array_add (names, (gpointer) member->name);
        }
    }

  return g_strdup (fl_names_suggest (names, name));
}

static void
explain_absence (Search *self,
                 GArray *classes,
                 const char *class_name,
                 const char *method,
                 GError **error)
{
  const char *id = git_oid_tostr_s (&self->commit->id);
  g_autofree char *suggestion = NULL;
  g_autoptr (GString) message = g_string_new (NULL);

  if (classes->len == 0)
    {
      g_string_printf (message, _ ("commit %.8s has no class %s."), id, class_name);
      suggestion = suggest_class (self, class_name);
    }
  else
    {
      const FlClass *class = &g_array_index (classes, FlClass, 0);
      const FlJavaType *type = fl_java_file_get_type (class->source->java, class->type);

      g_string_printf (message, "%s:%u: ", class->source->path->text, type->first_line);
      g_string_append_printf (message,
                              _ ("in commit %.8s, %s neither declares nor inherits a method %s."),
                              id, type->full_name, method);
      suggestion = suggest_method (self, method);
    }

  if (suggestion != NULL)
    g_string_append_printf (g_string_append_c (message, ' '), _ ("Did you mean %s?"), suggestion);
  g_set_error_literal (error, FL_ERROR, FL_ERROR_NOT_FOUND, message->str);
}

static guint
count_shared_folders (const char *one, const char *other)
{
  gsize i = fl_path_get_name (one) - one;
  gsize j = fl_path_get_name (other) - other;
  guint count = 0;

  for (; i > 0 && j > 0 && one[i - 1] == other[j - 1]; i--, j--)
    count += one[i - 1] == '/';

  return count;
}

/* A triggering test is most likely one that the fix touches, or else in the package that it does.
 */
static guint
rate_nearness (Search *self, FlRepoPath *path)
{
  GPtrArray *changed = self->commit->n_parents > 0 && self->commit->parents[0]->loaded
                           ? fl_file_cache_list (self->cache, self->commit,
                                                 self->commit->parents[0])
                           : NULL;
  guint best = 0;

  for (guint i = 0; changed != NULL && i < changed->len; i++)
    best = MAX (best,
                changed->pdata[i] == path
                    ? G_MAXUINT
                    : count_shared_folders (fl_repo_paths_get (changed, i)->text, path->text));

  return best;
}

static FlLocation
make_location (Search *self, const FlClass *class, const FlUnitRef *place)
{
  const char *name = fl_pool_add (fl_file_cache_get_pool (self->cache),
                                  fl_class_get_type (class)->full_name);

  if (class->source->path == place->path && name == place->unit->container)
    return (FlLocation){ *place };

  return (FlLocation){ *place, class->source->path, name };
}

gboolean
fl_locate_java_test (FlSourceFinder *finder,
                     const char *name,
                     FlLocation *location,
                     char **doubt,
                     GError **error)
{
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) searched = g_array_new (FALSE, FALSE, sizeof (FlClass));
  g_autoptr (GPtrArray) holders = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GArray) candidates = NULL;
  g_autofree char *class_name = NULL;
  g_autofree char *method = NULL;
  Search self = { finder, fl_source_finder_get_cache (finder), fl_source_finder_get_tip (finder),
                  visited, searched };
  FlRepoPath *chosen = NULL;

  if (!fl_test_name_split (name, &class_name, &method))
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("“%s” is not a test’s name. Write Class::method."), name);

  fl_source_finder_trim (finder);
  candidates = find_classes (&self, class_name);
  if (candidates->len == 0)
    find_classes_in_other_files (&self, class_name, candidates);

  for (guint i = 0; i < candidates->len; i++)
    {
      const FlClass *class = &g_array_index (candidates, FlClass, i);
      FlRepoPath *path = class->source->path;
      gboolean is_best;
      FlUnitRef place;

      g_hash_table_remove_all (visited);
      if (!find_method (&self, class, method, &place))
        continue;

      is_best = chosen == NULL || rate_nearness (&self, path) > rate_nearness (&self, chosen);
      g_ptr_array_insert (holders, is_best ? 0 : -1, (gpointer) path->text);
      if (is_best)
        {
          chosen = path;
          *location = make_location (&self, class, &place);
        }
    }

  if (!fl_file_cache_check (self.cache, error))
    return FALSE;

  if (chosen == NULL)
    {
      explain_absence (&self, candidates, class_name, method, error);
      return FALSE;
    }

  if (holders->len > 1)
    {
      g_autofree char *list = g_strjoinv (", ", (char **) holders->pdata);

      *doubt = g_strdup_printf (
          _ ("%s is in several files. The first of these, which is nearest to what the fix "
             "changes, is followed: %s. Give its package to choose."),
          name, list);
    }

  return TRUE;
}
