/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "study/fl-study-file.h"

#include <dirent.h>
#include <glib.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-lock.h"
#include "base/fl-sandbox.h"
#include "base/fl-text.h"
#include "git/fl-known-repositories.h"
#include "study/fl-study-json.h"

/* All that docs/internals/study-format.md lists. */
static const char *const parts[] = { "study.faultline", "timelines", "spectra",     "rankings",
                                     "regressions",     "scores",    "sources",     "removed",
                                     "benchmark",       "stories",   "kept-figures" };

typedef struct
{
  char *top;          /* the real path of the study */
  GHashTable *linked; /* the real paths that links have led to */
} Walk;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DIR, closedir)

static gboolean check_path (Walk *self, const char *path, GError **error);

/* A study has tens of thousands of files, and most file systems list each with its type. */
static gboolean
check_folder (Walk *self, const char *path, GError **error)
{
  g_autoptr (DIR) folder = opendir (path);
  const struct dirent *entry;

  /* The files of a folder that cannot be listed could still be opened by name. */
  if (folder == NULL)
    return errno == ENOENT || fl_fail_errno (error, path);

  while ((entry = readdir (folder)) != NULL)
    if (entry->d_type != DT_REG && !g_str_equal (entry->d_name, ".")
        && !g_str_equal (entry->d_name, ".."))
      {
        g_autofree char *inner = g_build_filename (path, entry->d_name, NULL);

        if (!check_path (self, inner, error))
          return FALSE;
      }

  return TRUE;
}

/* A dangling link is harmless, since nothing can be read or written through it. */
static gboolean
check_link (Walk *self, const char *path, GError **error)
{
  g_autofree char *target = realpath (path, NULL);

  if (target != NULL && !fl_path_is_within (target, self->top))
    return fl_fail_at (error, path, 0,
                       _ ("this link leads out of the study, to %s. If you trust it, copy the "
                          "study with “cp -rL”, which follows links."),
                       target);

  return target == NULL || !g_hash_table_add (self->linked, g_strdup (target))
         || check_path (self, target, error);
}

static gboolean
check_path (Walk *self, const char *path, GError **error)
{
  GStatBuf status;

  if (g_lstat (path, &status) != 0 || S_ISREG (status.st_mode))
    return TRUE;
  if (S_ISDIR (status.st_mode))
    return check_folder (self, path, error);
  if (S_ISLNK (status.st_mode))
    return check_link (self, path, error);

  return fl_fail_at (error, path, 0,
                     _ ("this is neither a file nor a folder. Take it out of the study."));
}

/* Fails if reading or writing the study in @folder could lead out of it, through a symbolic link,
 * or to something that is no file, such as a pipe. What else is kept in the folder does not count.
 */
static gboolean
check_paths (const char *folder, GError **error)
{
  g_autofree char *top = realpath (folder, NULL);
  g_autoptr (GHashTable) linked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; top != NULL && i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *path = g_build_filename (folder, parts[i], NULL);

      if (!check_path (&(Walk){ top, linked }, path, error))
        return FALSE;
    }

  return TRUE;
}

#define FILE_NAME "study.faultline"

char *
fl_study_dup_folder (const char *path)
{
  return g_str_equal (fl_path_get_name (path), FILE_NAME) && !g_file_test (path, G_FILE_TEST_IS_DIR)
             ? g_path_get_dirname (path)
             : g_strdup (path);
}

static char *
get_file (const char *path)
{
  g_autofree char *folder = fl_study_dup_folder (path);

  return g_build_filename (folder, FILE_NAME, NULL);
}

gboolean
fl_study_exists (const char *path)
{
  g_autofree char *file = get_file (path);

  return g_file_test (file, G_FILE_TEST_EXISTS);
}

FlStudy *
fl_study_open_or_new (const char *path, GError **error)
{
  g_autofree char *folder = fl_study_dup_folder (path);
  g_autofree char *file = get_file (path);
  g_autoptr (FlStudy) study = fl_study_new (folder);

  if (*folder == '\0' || g_file_test (folder, G_FILE_TEST_IS_REGULAR))
    {
      fl_set_error_at (error, folder, 0, _ ("a study is a folder, and this is not one."));
      return NULL;
    }

  if (fl_sandbox_is_lone_file (file))
    {
      fl_set_error_at (error, path, 0,
                       _ ("Flatpak’s sandbox was given only this file, and a study is the folder "
                          "around it. Open that from the window."));
      return NULL;
    }
  if (!fl_sandbox_check_path (folder, error) || !check_paths (folder, error))
    return NULL;

  if ((g_access (file, F_OK) == 0 || errno != ENOENT) && !fl_study_json_read (study, file, error))
    return NULL;

  return g_steal_pointer (&study);
}

FlStudy *
fl_study_open (const char *path, GError **error)
{
  g_autoptr (FlStudy) study = fl_study_open_or_new (path, error);

  if (study != NULL && fl_study_get_json (study) == NULL)
    {
      g_set_error (
          error, FL_ERROR, FL_ERROR_NOT_FOUND,
          g_file_test (path, G_FILE_TEST_EXISTS)
              ? _ ("%s: this is not a study: it has no study.faultline. The commands “add” and "
                   "“import” make one.")
              : _ ("%s: there is no such study. The commands “add” and “import” make one."),
          path);
      return NULL;
    }

  return g_steal_pointer (&study);
}

gboolean
fl_study_check_writable (const char *path, const char *part, GError **error)
{
  g_autofree char *folder = fl_study_dup_folder (path);
  g_autofree char *inner = g_build_filename (folder, part, NULL);
  const char *place = g_file_test (inner, G_FILE_TEST_EXISTS) ? inner : folder;

  return g_access (place, W_OK) == 0 || errno == ENOENT
         || fl_fail_at (error, place, 0,
                        _ ("the study is read-only, so the results could not be stored. Work in a "
                           "copy, or allow writing with “chmod -R u+w”."));
}

static FlStudy *
edit_under_lock (const char *path,
                 FlStudyEditFunc func,
                 gpointer data,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autofree char *file = get_file (path);
  g_autoptr (FlLock) lock = fl_lock_acquire (file, cancellable, error);
  g_autoptr (FlStudy) study = lock != NULL ? fl_study_open_or_new (path, error) : NULL;
  g_autoptr (GBytes) contents = NULL;

  if (study == NULL || !func (study, data, error))
    return NULL;

  contents = fl_study_json_write (study);
  if (!g_utf8_validate_len (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents), NULL))
    {
      fl_set_error_at (error, file, 0, _ ("a name or a path that is not UTF-8 cannot be stored."));
      return NULL;
    }
  if (!fl_file_has_contents (file, contents) && !fl_lock_commit (lock, contents, error))
    return NULL;

  return g_steal_pointer (&study);
}

FlStudy *
fl_study_edit (const char *path,
               FlStudyEditFunc func,
               gpointer data,
               GCancellable *cancellable,
               GError **error)
{
  g_autofree char *folder = fl_study_dup_folder (path);
  gboolean is_new = !g_file_test (folder, G_FILE_TEST_EXISTS);
  FlStudy *study = fl_file_make_folder (folder, error)
                       ? edit_under_lock (path, func, data, cancellable, error)
                       : NULL;

  if (study == NULL && is_new)
    g_rmdir (folder);

  return study;
}

static gboolean
add_bugs (FlStudy *study, gpointer names, GError **error)
{
  for (const char *const *name = names; *name != NULL; name++)
    if (fl_study_ensure_bug (study, *name, error) == NULL)
      return FALSE;

  return TRUE;
}

gboolean
fl_study_grow (FlStudy **study,
               const char *const *names,
               const FlProgress *progress,
               GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  FlStudy *grown;

  if (*names == NULL)
    return TRUE;

  grown = fl_study_edit (fl_study_get_folder (*study), add_bugs, (gpointer) names, cancellable,
                         error);
  if (grown == NULL)
    return FALSE;

  fl_study_unref (*study);
  *study = grown;
  for (; *names != NULL; names++)
    if (g_hash_table_add (named, fl_study_find_bug (grown, *names)))
      fl_progress_warn (progress,
                        _ ("%s is new to the study. “add” or “import” gives it its fix, its dates "
                           "and its tests."),
                        *names);

  return TRUE;
}

FlBug *
fl_study_provide_bug (FlStudy **study,
                      const char *name,
                      const FlProgress *progress,
                      GCancellable *cancellable,
                      GError **error)
{
  if (fl_study_find_bug (*study, name) == NULL
      && !fl_study_grow (study, (const char *[]){ name, NULL }, progress, cancellable, error))
    return NULL;

  return fl_study_find_bug (*study, name);
}

typedef struct
{
  FlStudy *incoming;
  FlOrigin origin;
} Merge;

static gboolean
merge (FlStudy *study, gpointer data, GError **error)
{
  Merge *self = data;
  g_autoptr (GPtrArray) projects = fl_study_list_projects (self->incoming);
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (self->incoming);

  for (guint i = 0; i < projects->len; i++)
    {
      const FlProject *project = projects->pdata[i];

      if (project->repository == NULL)
        continue;

      fl_set_string (&fl_study_ensure_project (study, project->name)->repository,
                     project->repository);
      fl_known_repositories_allow_fetch (project->repository);
    }

  for (guint i = 0; i < bugs->len; i++)
    {
      FlBug *bug = fl_study_ensure_bug (study, ((FlBug *) bugs->pdata[i])->name, error);

      if (bug == NULL)
        return FALSE;
      fl_bug_replace_origin (bug, self->origin, bugs->pdata[i]);
    }

  return TRUE;
}

FlStudy *
fl_study_merge (const char *path,
                FlStudy *incoming,
                FlOrigin origin,
                GCancellable *cancellable,
                GError **error)
{
  return fl_study_edit (path, merge, &(Merge){ incoming, origin }, cancellable, error);
}

/* Every writer renames a file into place, which changes the time of its folder. So files need no
 * look of their own. */
static void
add_to_stamp (GChecksum *stamp, const char *path, guint depth)
{
  g_autoptr (DIR) folder = depth > 0 ? opendir (path) : NULL;
  const struct dirent *entry;
  struct stat status;

  if (stat (path, &status) == 0)
    g_checksum_update (stamp, (const guchar *) &status.st_mtim, sizeof status.st_mtim);
  while (folder != NULL && (entry = readdir (folder)) != NULL)
    if (entry->d_type != DT_REG && *entry->d_name != '.')
      {
        g_autofree char *inner = g_build_filename (path, entry->d_name, NULL);

        add_to_stamp (stamp, inner, depth - 1);
      }
}

char *
fl_study_dup_stamp (const char *path)
{
  g_autoptr (GChecksum) stamp = g_checksum_new (G_CHECKSUM_MD5);
  g_autofree char *folder = fl_study_dup_folder (path);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *part = g_build_filename (folder, parts[i], NULL);

      add_to_stamp (stamp, part,
                    g_str_equal (parts[i], "rankings") ? 2 : g_str_equal (parts[i], "spectra"));
    }

  return g_strdup (g_checksum_get_string (stamp));
}
