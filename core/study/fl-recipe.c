/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-recipe.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-text.h"
#include "git/fl-patch.h"
#include "study/fl-bug-commits.h"
#include "study/fl-layout.h"
#include "study/fl-store.h"

static gboolean
undoes_fix (FlVersion version)
{
  return version == FL_VERSION_VD4J || version == FL_VERSION_VBLIND;
}

gboolean
fl_recipe_check_patch (const FlBug *bug, FlVersion version, GError **error)
{
  return !undoes_fix (version) || bug->patch != NULL || !fl_bug_is_from_defects4j (bug)
         || fl_fail (error, FL_ERROR_NOT_FOUND,
                     _ ("its source is the fix with Defects4J’s patch, which the study lacks. "
                        "Bring that in with “import defects4j”."));
}

static gboolean
names_fix (const FlBug *bug, const char *commit, const FlCommit *fix)
{
  return fl_bug_has_fix_id (bug, commit) || (fix != NULL && fl_commit_ids_match (commit, fix->id));
}

/* Bases the recipe of a version other than vBuggy on the benchmark's commit and patches, if the
 * benchmark defines it so. */
static gboolean
take_benchmark_patches (FlRecipe *self,
                        const FlBug *bug,
                        FlVersion version,
                        FlRepository *repository,
                        GError **error)
{
  const char *tests = fl_bug_get_benchmark_source (bug, FL_BENCHMARK_TEST_PATCH);
  const char *fix = fl_bug_get_benchmark_source (bug, FL_BENCHMARK_FIX_PATCH);
  const char *id = fl_bug_get_benchmark_source (bug, FL_BENCHMARK_FAULTY_COMMIT);
  g_autoptr (FlCommit) base = NULL;

  if (tests == NULL || fix == NULL || id == NULL)
    return TRUE;

  base = fl_repository_resolve (repository, id, error);
  if (base == NULL)
    return FALSE;

  fl_set_string (&self->commit, base->id);
  self->undo = FALSE;
  g_ptr_array_add (self->patches, g_strdup (tests));
  if (version == FL_VERSION_FIXED)
    g_ptr_array_add (self->patches, g_strdup (fix));

  return TRUE;
}

/* The commit whose source a version has when it undoes the fix @id. */
static FlCommit *
find_faulty_commit (const FlBug *bug, FlRepository *repository, const char *id, GError **error)
{
  const char *given = fl_bug_get_benchmark_source (bug, FL_BENCHMARK_FAULTY_COMMIT);

  return given != NULL ? fl_repository_resolve (repository, given, error)
                       : fl_find_parent_commit (repository, id, error);
}

FlRecipe *
fl_recipe_new (const FlBug *bug,
               FlVersion version,
               const char *commit,
               FlRepository *repository,
               GError **error)
{
  g_autoptr (GError) no_fix = NULL;
  g_autoptr (FlCommit) fix = fl_bug_find_fix (bug, repository, NULL, &no_fix);
  g_autoptr (FlCommit) base = NULL;
  g_autoptr (FlCommit) tests = NULL;
  gboolean from_fix = commit == NULL || version == FL_VERSION_VBLIND
                      || names_fix (bug, commit, fix);
  g_autoptr (FlRecipe) self = NULL;

  if (!fl_recipe_check_patch (bug, version, error))
    return NULL;

  /* Without the fix there is no telling whether the commit is it, and has to be undone. */
  if (fix == NULL && (from_fix || undoes_fix (version)))
    g_propagate_error (error, g_steal_pointer (&no_fix));
  else if (!from_fix)
    base = fl_repository_resolve (repository, commit, error);
  else if (version == FL_VERSION_VBUGGY && commit == NULL)
    base = fl_bug_find_vbuggy (bug, repository, fix, error);
  else
    base = g_steal_pointer (&fix);

  if (base == NULL
      || (version == FL_VERSION_VBLIND
          && (tests = fl_bug_find_vbuggy (bug, repository, base, error)) == NULL))
    return NULL;

  self = g_new0 (FlRecipe, 1);
  self->commit = g_strdup (base->id);
  self->tests = tests != NULL ? g_strdup (tests->id) : NULL;
  self->undo = from_fix && undoes_fix (version) && bug->patch == NULL;
  self->patches = g_ptr_array_new_with_free_func (g_free);
  for (const char *const *hash = fl_settings_get_all (bug->benchmark, "patches");
       from_fix && version != FL_VERSION_VBUGGY && *hash != NULL; hash++)
    g_ptr_array_add (self->patches, g_strdup (*hash));
  self->optional_patches = from_fix && version != FL_VERSION_VBUGGY ? g_strdupv (
                               (GStrv) fl_settings_get_all (bug->benchmark, "optional-patches"))
                                                                    : g_new0 (char *, 1);
  if (from_fix && undoes_fix (version) && bug->patch != NULL)
    g_ptr_array_add (self->patches, g_strdup (bug->patch));
  if (from_fix && version != FL_VERSION_VBUGGY
      && !take_benchmark_patches (self, bug, version, repository, error))
    return NULL;

  return g_steal_pointer (&self);
}

void
fl_recipe_free (FlRecipe *self)
{
  g_free (self->commit);
  g_ptr_array_unref (self->patches);
  g_strfreev (self->optional_patches);
  g_free (self->tests);
  g_free (self);
}

char *
fl_recipe_dup_expected (const FlRecipe *self,
                        const FlBug *bug,
                        FlVersion version,
                        FlRepository *repository)
{
  g_autoptr (FlCommit) fix = fl_bug_find_fix (bug, repository, NULL, NULL);
  g_autoptr (FlCommit) other = NULL;

  if (fix == NULL
      || (version == FL_VERSION_VBUGGY && bug->chosen_vbuggy == NULL
          && fl_bug_get_facts (bug).reported == FL_TIME_NONE))
    return NULL;

  if (version == FL_VERSION_VBUGGY)
    {
      other = fl_bug_find_vbuggy (bug, repository, fix, NULL);
      return other != NULL && g_str_equal (other->id, self->commit)
                 ? NULL
                 : g_strdup (other != NULL ? other->id : "none");
    }

  /* The parent with the fix's tests laid over it is the same source. */
  if ((undoes_fix (version) && !fl_bug_is_from_defects4j (bug))
      || fl_bug_get_benchmark_source (bug, FL_BENCHMARK_FIX_PATCH) != NULL)
    other = find_faulty_commit (bug, repository, fix->id, NULL);

  return g_str_equal (fix->id, self->commit)
                 || (other != NULL && g_str_equal (other->id, self->commit))
             ? NULL
             : g_strdup (fix->id);
}

char *
fl_recipe_to_string (const FlRecipe *self)
{
  GString *text = g_string_append (g_string_new (self->commit), self->undo ? " undone" : "");

  for (guint i = 0; i < self->patches->len; i++)
    g_string_append_printf (text, " patch %s", (char *) self->patches->pdata[i]);
  for (GStrv hash = self->optional_patches; *hash != NULL; hash++)
    g_string_append_printf (text, " optional %s", *hash);
  if (self->tests != NULL)
    g_string_append_printf (text, " tests %s", self->tests);

  return g_string_free (text, FALSE);
}

/* Adds either the tests of @other or all the rest, by the layout of that tree. */
static void
add_part (FlSnapshot *snapshot, FlSnapshot *other, gboolean tests, FlSettings *settings)
{
  g_autoptr (GPtrArray) paths = fl_snapshot_list (other);
  g_autoptr (FlLayout) layout = fl_layout_new (paths, settings);

  for (guint i = 0; i < paths->len; i++)
    if (fl_layout_is_test (layout, paths->pdata[i]) == tests
        && !fl_snapshot_has (snapshot, paths->pdata[i]))
      fl_snapshot_take (snapshot, other, paths->pdata[i]);
}

FlSnapshot *
fl_recipe_graft (FlRepository *repository,
                 FlSnapshot *source,
                 FlSnapshot *tests,
                 FlSettings *settings,
                 GError **error)
{
  FlSnapshot *graft = fl_snapshot_new (repository, NULL, error);

  if (graft != NULL)
    {
      add_part (graft, source, FALSE, settings);
      add_part (graft, tests, TRUE, settings);
    }

  return graft;
}

/* Takes either the tests or all the rest from the commit @id. */
static gboolean
take_part (FlSnapshot *snapshot,
           FlRepository *repository,
           const char *id,
           gboolean tests,
           const FlBug *bug,
           GError **error)
{
  g_autoptr (FlSnapshot) other = fl_snapshot_new (repository, id, error);
  g_autoptr (FlSettings) settings = fl_bug_dup_settings (bug);
  g_autoptr (GPtrArray) paths = fl_snapshot_list (snapshot);
  g_autoptr (FlLayout) layout = fl_layout_new (paths, settings);

  if (other == NULL)
    return FALSE;

  for (guint i = 0; i < paths->len; i++)
    if (fl_layout_is_test (layout, paths->pdata[i]) == tests)
      fl_snapshot_put (snapshot, paths->pdata[i], NULL);
  add_part (snapshot, other, tests, settings);

  return TRUE;
}

static FlPatch *
load_patch (const char *hash, FlStudy *study, GError **error)
{
  g_autofree char *path = fl_store_get_path (fl_study_get_folder (study), FL_STORE_BENCHMARK, hash);
  g_autoptr (GBytes) text = fl_store_get (fl_study_get_folder (study), FL_STORE_BENCHMARK, hash,
                                          error);

  return text != NULL ? fl_patch_parse (text, path, error) : NULL;
}

static gboolean
apply_patch (const char *hash, FlSnapshot *snapshot, FlStudy *study, GError **error)
{
  g_autoptr (FlPatch) patch = load_patch (hash, study, error);

  return patch != NULL && fl_patch_apply (patch, snapshot, error);
}

static gboolean
apply_if_it_fits (const char *hash, FlSnapshot **snapshot, FlStudy *study, GError **error)
{
  g_autoptr (FlPatch) patch = load_patch (hash, study, error);
  g_autoptr (FlSnapshot) patched = fl_snapshot_copy (*snapshot);

  if (patch != NULL && fl_patch_apply (patch, patched, NULL))
    {
      fl_snapshot_unref (*snapshot);
      *snapshot = g_steal_pointer (&patched);
    }

  return patch != NULL;
}

FlSnapshot *
fl_recipe_make_tree (const FlRecipe *self,
                     FlStudy *study,
                     const FlBug *bug,
                     FlRepository *repository,
                     GError **error)
{
  g_autoptr (FlSnapshot) snapshot = fl_snapshot_new (repository, self->commit, error);
  g_autoptr (FlCommit) parent = NULL;

  if (snapshot == NULL
      || (self->undo
          && ((parent = find_faulty_commit (bug, repository, self->commit, error)) == NULL
              || !take_part (snapshot, repository, parent->id, FALSE, bug, error))))
    return NULL;

  for (guint i = 0; i < self->patches->len; i++)
    if (!apply_patch (self->patches->pdata[i], snapshot, study, error))
      return NULL;

  for (GStrv hash = self->optional_patches; *hash != NULL; hash++)
    if (!apply_if_it_fits (*hash, &snapshot, study, error))
      return NULL;

  return self->tests == NULL || take_part (snapshot, repository, self->tests, TRUE, bug, error)
             ? g_steal_pointer (&snapshot)
             : NULL;
}
