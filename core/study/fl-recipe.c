#include "study/fl-recipe.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "history/fl-patch.h"
#include "study/fl-bug-commits.h"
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
  g_auto (GStrv) ids = fl_bug_dup_fix_ids (bug);

  return fl_dates_is_fix (&(FlDates){ .fix_ids = ids }, &(FlCommit){ .id = (char *) commit })
         || (fix != NULL && fl_commit_ids_match (commit, fix->id));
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
  gboolean from_fix = commit == NULL || version == FL_VERSION_VBLIND
                      || names_fix (bug, commit, fix);
  FlRecipe *self;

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

  if (base == NULL)
    return NULL;

  self = g_new0 (FlRecipe, 1);
  self->commit = g_strdup (base->id);
  if (from_fix && undoes_fix (version))
    {
      self->patch = g_strdup (bug->patch);
      self->undo = bug->patch == NULL;
    }

  return self;
}

void
fl_recipe_free (FlRecipe *self)
{
  g_free (self->commit);
  g_free (self->patch);
  g_free (self);
}

static FlCommit *
find_parent (FlRepository *repository, const char *id, GError **error)
{
  g_autofree char *revision = g_strconcat (id, "^", NULL);

  return fl_repository_resolve (repository, revision, error);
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
      || (version == FL_VERSION_VBUGGY && fl_bug_get_facts (bug).reported == FL_TIME_NONE))
    return NULL;

  if (version == FL_VERSION_VBUGGY)
    {
      other = fl_bug_find_vbuggy (bug, repository, fix, NULL);
      return other != NULL && g_str_equal (other->id, self->commit)
                 ? NULL
                 : g_strdup (other != NULL ? other->id : "none");
    }

  /* The parent with the fix's tests laid over it is the same source. */
  if (undoes_fix (version) && !fl_bug_is_from_defects4j (bug))
    other = find_parent (repository, fix->id, NULL);

  return g_str_equal (fix->id, self->commit)
                 || (other != NULL && g_str_equal (other->id, self->commit))
             ? NULL
             : g_strdup (fix->id);
}

char *
fl_recipe_to_string (const FlRecipe *self)
{
  if (self->patch != NULL)
    return g_strconcat (self->commit, " patch ", self->patch, NULL);

  return g_strconcat (self->commit, self->undo ? " undone" : "", NULL);
}

/* Tests are in a folder that is named for them, above the folders of their packages. */
static gboolean
is_not_test (const char *path)
{
  g_auto (GStrv) folders = g_strsplit (path, "/", -1);

  for (GStrv folder = folders; folder[0] != NULL && folder[1] != NULL; folder++)
    {
      if (g_str_equal (*folder, "main") || g_str_equal (*folder, "java"))
        return TRUE;
      if (g_str_equal (*folder, "test") || g_str_equal (*folder, "tests"))
        return FALSE;
    }

  return TRUE;
}

static gboolean
undo_fix (const FlRecipe *self, FlSnapshot *snapshot, FlRepository *repository, GError **error)
{
  g_autoptr (FlCommit) parent = find_parent (repository, self->commit, error);
  g_autoptr (FlSnapshot) before = parent != NULL ? fl_snapshot_new (repository, parent->id, error)
                                                 : NULL;

  if (before != NULL)
    fl_snapshot_take_from (snapshot, before, is_not_test);

  return before != NULL;
}

static gboolean
apply_patch (const FlRecipe *self, FlSnapshot *snapshot, FlStudy *study, GError **error)
{
  g_autofree char *path = fl_store_get_path (fl_study_get_folder (study), FL_STORE_BENCHMARK,
                                             self->patch);
  g_autoptr (GBytes) text = fl_store_get (fl_study_get_folder (study), FL_STORE_BENCHMARK,
                                          self->patch, error);
  g_autoptr (FlPatch) patch = text != NULL ? fl_patch_parse (text, path, error) : NULL;

  return patch != NULL && fl_patch_apply (patch, snapshot, error);
}

FlSnapshot *
fl_recipe_follow (const FlRecipe *self, FlStudy *study, FlRepository *repository, GError **error)
{
  g_autoptr (FlSnapshot) snapshot = fl_snapshot_new (repository, self->commit, error);

  if (snapshot == NULL || (self->undo && !undo_fix (self, snapshot, repository, error))
      || (self->patch != NULL && !apply_patch (self, snapshot, study, error)))
    return NULL;

  return g_steal_pointer (&snapshot);
}
