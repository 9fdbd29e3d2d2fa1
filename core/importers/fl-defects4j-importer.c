/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A checkout of Defects4J. It has each active bug's fix, report, triggering tests and patch, all
 * that it takes to build the bug, and the repositories in project_repos. */

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/fl-containers.h"
#include "base/fl-encoding.h"
#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "base/fl-text.h"
#include "git/fl-patch.h"
#include "importers/fl-importer.h"
#include "spectrum/fl-test-name.h"
#include "study/fl-bug-commits.h"
#include "study/fl-bug-row.h"
#include "study/fl-defects4j-files.h"
#include "study/fl-store.h"
#include "tables/fl-csv.h"

/* A patch for a range of bugs. */
typedef struct
{
  guint64 first;
  guint64 last;
  char *hash;
  gboolean is_optional; /* it fits only some bugs of the range */
} RangePatch;

/* What a project says about building its bugs. */
typedef struct
{
  FlImport *import;
  char *folder;
  FlCsv *layouts; /* may be NULL */
  GArray *range_patches;
  char *libraries; /* the hash of their list */
  char *ant_files; /* the hash of their list, or NULL if the project has none */
  char *java;      /* the version that Defects4J is defined on, or NULL */
} Build;

static void
free_build (Build *self)
{
  g_free (self->folder);
  g_clear_pointer (&self->layouts, fl_csv_free);
  g_array_unref (self->range_patches);
  g_free (self->libraries);
  g_free (self->ant_files);
  g_free (self->java);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Build, free_build)

/* Takes over @contents, and returns its hash. */
static char *
keep_file (Build *self, GBytes *contents)
{
  g_ptr_array_add (self->import->files, contents);

  return fl_store_hash (contents);
}

static gboolean
read_range_patches (Build *self, GError **error)
{
  g_autofree char *folder = g_build_filename (self->folder, "compile-errors", NULL);
  g_auto (GStrv) names = fl_folder_list_names (folder);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_auto (GStrv) parts = g_regex_split_simple ("-(\\d+)-(\\d+)(?:\\.optional)?\\.diff$", *name,
                                                   0, 0);
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (GBytes) text = NULL;
      g_autoptr (FlPatch) patch = NULL;
      RangePatch range;

      if (g_strv_length (parts) < 3)
        continue;

      text = fl_text_load_verbatim (path, error);
      patch = text != NULL ? fl_patch_parse (text, path, error) : NULL;
      if (patch == NULL)
        return FALSE;

      range = (RangePatch){ g_ascii_strtoull (parts[1], NULL, 10),
                            g_ascii_strtoull (parts[2], NULL, 10),
                            keep_file (self, g_steal_pointer (&text)),
                            g_str_has_suffix (*name, ".optional.diff") };
      g_array_append_val (self->range_patches, range);
    }

  return TRUE;
}

/* Keeps the file @path of @folder, and adds it to a list of files. */
static gboolean
add_to_list (Build *self, GString *list, const char *folder, const char *path, GError **error)
{
  g_autofree char *full = g_build_filename (folder, path, NULL);
  GBytes *contents = fl_file_read (full, error);
  g_autofree char *hash = contents != NULL ? keep_file (self, contents) : NULL;

  if (hash != NULL)
    g_string_append_printf (list, "%s %s\n", hash, path);

  return hash != NULL;
}

/* Calls add_to_list() for each file under @inner whose path from @folder matches @pattern. */
static gboolean
add_matches (Build *self,
             GString *list,
             const char *folder,
             const char *inner,
             const char *pattern,
             GError **error)
{
  g_autofree char *start = g_build_filename (folder, inner, NULL);
  g_autoptr (GPtrArray) paths = fl_folder_list (start);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *path = g_build_filename (inner, paths->pdata[i], NULL);

      if (g_pattern_match_simple (pattern, path) && !add_to_list (self, list, folder, path, error))
        return FALSE;
    }

  return TRUE;
}

static char *
keep_list (Build *self, GString *list)
{
  return keep_file (self, g_bytes_new (list->str, list->len));
}

static gboolean
read_libraries (Build *self, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  if (!add_matches (self, list, self->folder, "", "*.jar", error))
    return FALSE;

  self->libraries = keep_list (self, list);

  return TRUE;
}

/* Defects4J's Ant files for all projects and for this one, with the jars that they load. */
static gboolean
read_ant_files (Build *self, const char *home, GError **error)
{
  const char *project = fl_path_get_name (self->folder);
  g_autofree char *own = g_strdup_printf ("framework/projects/%s/%s.build.xml", project, project);
  const char *const needed[] = { FL_DEFECTS4J_SCRIPT, own,
                                 "framework/projects/defects4j.export.xml",
                                 "framework/lib/ant-contrib.jar" };
  g_autoptr (GString) list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (needed); i++)
    {
      g_autofree char *path = g_build_filename (home, needed[i], NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        {
          if (!add_to_list (self, list, home, needed[i], error))
            return FALSE;
        }
      else if (i < 2)
        return TRUE;
    }

  if (!add_matches (self, list, home, "framework/projects/lib", "*.jar", error))
    return FALSE;

  self->ant_files = keep_list (self, list);

  return TRUE;
}

/* Each release of Defects4J lists its Java among the requirements in its README. */
static char *
read_java_version (const char *home)
{
  g_autofree char *path = g_build_filename (home, "README.md", NULL);
  g_autofree char *text = fl_text_load (path, NULL);
  g_auto (GStrv) parts = g_regex_split_simple ("^ *[-*] Java (?:1\\.)?(\\d+)",
                                               text != NULL ? text : "", G_REGEX_MULTILINE, 0);

  return g_strv_length (parts) > 1 ? g_strdup (parts[1]) : NULL;
}

/* Defects4J has the source that Maven would generate for each version of the project. Adds that of
 * the version which the Ant files in @folder build. */
static gboolean
add_generated_source (Build *self, GString *list, const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "maven-build.properties", NULL);
  g_autofree char *text = fl_text_load (path, NULL);
  g_auto (GStrv) parts = g_regex_split_simple ("^maven\\.build\\.finalName=.*?-(\\d[^-\\s]*)",
                                               text != NULL ? text : "", G_REGEX_MULTILINE, 0);
  g_autofree char *generated = g_strv_length (parts) > 1 ? g_build_filename (
                                   self->folder, "generated_sources", parts[1], NULL)
                                                         : NULL;

  return generated == NULL || add_matches (self, list, generated, "", "*.java", error);
}

/* The Ant files that Defects4J has made from the Maven build of the revision @fix. */
static gboolean
read_build_files (Build *self, const char *fix, FlBug *bug, GError **error)
{
  g_autofree char *folder = g_build_filename (self->folder, "build_files", fix, NULL);
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *hash = NULL;

  if (!add_matches (self, list, folder, "", "*", error)
      || !add_generated_source (self, list, folder, error))
    return FALSE;

  if (list->len > 0)
    {
      hash = keep_list (self, list);
      fl_settings_append (bug->benchmark, "build-files", hash);
    }

  return TRUE;
}

static void
clear_range_patch (gpointer range)
{
  g_free (((RangePatch *) range)->hash);
}

/* Reads what the project in @folder has for all its bugs. */
static Build *
read_build (FlImport *import, const char *folder, GError **error)
{
  g_autoptr (Build) self = g_new0 (Build, 1);
  g_autofree char *layouts = g_build_filename (folder, "dir-layout.csv", NULL);
  g_autofree char *home = g_build_filename (folder, "../../..", NULL);

  self->import = import;
  self->folder = g_strdup (folder);
  self->java = read_java_version (home);
  self->range_patches = g_array_new (FALSE, FALSE, sizeof (RangePatch));
  g_array_set_clear_func (self->range_patches, clear_range_patch);

  if (g_file_test (layouts, G_FILE_TEST_EXISTS)
      && (self->layouts = fl_csv_load_headless (layouts, FL_STRV ("revision", "sources", "tests"),
                                                error))
             == NULL)
    return NULL;

  return read_range_patches (self, error) && read_libraries (self, error)
                 && read_ant_files (self, home, error)
             ? g_steal_pointer (&self)
             : NULL;
}

/* Each is a line "--- Class::method" or "--- Class". */
static gboolean
read_exclusions (Build *self, const char *name, GString *list, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autofree char *text = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? fl_text_load (path, error)
                                                                     : g_strdup ("");
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  FlLines lines = { text };
  char *line;

  while (text != NULL && (line = fl_lines_next (&lines)) != NULL)
    if (g_str_has_prefix (line, "--- ") && g_hash_table_add (seen, line))
      g_string_append_printf (list, "%.*s\n", (int) strcspn (line + 4, "[ "), line + 4);

  return text != NULL;
}

/* The column has the name of the setting. */
static void
copy_folder (FlCsv *layouts, guint row, const char *column, FlBug *bug)
{
  g_autofree char *folder = g_strdup (fl_csv_get (layouts, row, column));

  fl_settings_append (bug->benchmark, column, g_strdelimit (folder, "\\", '/'));
}

/* Defects4J excludes a test by emptying it, so one can be excluded and still fail in its set-up. */
static void
note_excluded_triggers (FlBug *bug, const char *excluded)
{
  g_auto (GStrv) lines = fl_text_split_lines (excluded);
  g_auto (GStrv) triggers = fl_bug_dup_test_names (bug);

  for (GStrv trigger = triggers; *trigger != NULL; trigger++)
    if (g_strv_contains ((const char *const *) lines, *trigger))
      fl_settings_append (bug->benchmark, "excluded-triggers", *trigger);
}

/* Fills in the bug's benchmark: its layout, the patches that let it compile, the tests that are
 * excluded from it, its libraries, its Ant files and its version of Java. */
static gboolean
describe_build (Build *self, FlBug *bug, GError **error)
{
  const char *fix = bug->claims[FL_ORIGIN_DEFECTS4J]->fix;
  guint64 number = g_ascii_strtoull (bug->id, NULL, 10);
  g_autofree char *failing = g_build_filename ("failing_tests", fix, NULL);
  g_autoptr (GString) excluded = g_string_new (NULL);

  for (guint row = 0; self->layouts != NULL && row < fl_csv_get_n_rows (self->layouts); row++)
    if (g_ascii_strcasecmp (fl_csv_get (self->layouts, row, "revision"), fix) == 0
        && fl_settings_get (bug->benchmark, "sources") == NULL)
      {
        copy_folder (self->layouts, row, "sources", bug);
        copy_folder (self->layouts, row, "tests", bug);
      }

  for (guint i = 0; i < self->range_patches->len; i++)
    {
      const RangePatch *range = &g_array_index (self->range_patches, RangePatch, i);

      if (range->first <= number && number <= range->last)
        fl_settings_append (bug->benchmark, range->is_optional ? "optional-patches" : "patches",
                            range->hash);
    }

  if (!read_exclusions (self, failing, excluded, error)
      || !read_exclusions (self, "dependent_tests", excluded, error)
      || !read_exclusions (self, "random_tests", excluded, error)
      || !read_exclusions (self, "broken_tests", excluded, error)
      || !read_build_files (self, fix, bug, error))
    return FALSE;

  note_excluded_triggers (bug, excluded->str);
  if (excluded->len > 0)
    {
      g_autofree char *hash = keep_file (self,
                                         g_string_free_to_bytes (g_steal_pointer (&excluded)));

      fl_settings_append (bug->benchmark, "excluded", hash);
    }
  fl_settings_append (bug->benchmark, "libraries", self->libraries);
  if (self->ant_files != NULL)
    fl_settings_append (bug->benchmark, "ant-files", self->ant_files);
  if (self->java != NULL)
    fl_settings_append (bug->benchmark, "java", self->java);

  return TRUE;
}

static guint
count_fixes (GPtrArray *bugs, const FlProject *project, FlRepository *repository)
{
  guint count = 0;

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (FlCommit) fix = bug->project == project
                                     ? fl_bug_find_fix (bug, repository, NULL, NULL)
                                     : NULL;

      count += fix != NULL;
    }

  return count;
}

/* A public clone can have other ids than the benchmark's, and its fixes be found by their times. */
static gboolean
is_named_for (const char *name, const FlProject *project)
{
  g_autofree char *escaped = g_regex_escape_string (project->name, -1);
  g_autofree char *pattern = g_strconcat ("(^|-)", escaped, "(\\.git)?$", NULL);

  return g_regex_match_simple (pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gboolean
has_repository (FlStudy *study, const char *name)
{
  const FlProject *project = fl_study_find_project (study, name);

  return project != NULL && project->repository != NULL
         && g_file_test (project->repository, G_FILE_TEST_IS_DIR);
}

/* Gives each imported project, unless the study has one for it, the repository among those in
 * @folder that has the most of its fixes. Their names only break a tie. */
static void
find_repositories (FlImport *import, const char *folder)
{
  g_auto (GStrv) names = fl_folder_list_names (folder);
  g_autoptr (GPtrArray) projects = fl_study_list_projects (import->bugs);
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (import->bugs);
  g_autofree guint *most = g_new0 (guint, projects->len);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (FlRepository) repository = g_file_test (path, G_FILE_TEST_IS_DIR)
                                                ? fl_repository_open (path, NULL)
                                                : NULL;

      for (guint i = 0; repository != NULL && i < projects->len; i++)
        {
          FlProject *project = projects->pdata[i];
          guint count = has_repository (import->study, project->name)
                            ? 0
                            : 2 * count_fixes (bugs, project, repository)
                                  + is_named_for (*name, project);

          if (count > most[i])
            {
              most[i] = count;
              fl_set_string (&project->repository, fl_repository_get_path (repository));
            }
        }
    }
}

/* Each test is a line "--- Class::method", followed by its stack trace. */
static gboolean
read_triggers (const char *folder, FlBug *bug, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "trigger_tests", bug->id, NULL);
  g_autofree char *text = fl_text_load (path, error);
  FlLines lines = { text };
  const char *line;

  if (text == NULL)
    return FALSE;

  while ((line = fl_lines_next (&lines)) != NULL)
    {
      g_autofree char *class_name = NULL;
      g_autofree char *method = NULL;
      g_autofree char *name = NULL;

      if (!g_str_has_prefix (line, "--- ")
          || !fl_test_name_split (line + strlen ("--- "), &class_name, &method)
          || strchr (class_name, ' ') != NULL)
        continue;

      name = g_strconcat (class_name, "::", method, NULL);
      fl_bug_add_trigger (bug, FL_ORIGIN_DEFECTS4J, name);
    }

  return bug->triggers->len > 0
         || fl_fail_at (error, path, 1,
                        _ ("this file names no test. It should start with “--- Class::method”."));
}

static gboolean
read_patch (FlImport *import, const char *folder, FlBug *bug, GError **error)
{
  g_autofree char *name = g_strconcat (bug->id, ".src.patch", NULL);
  g_autofree char *path = g_build_filename (folder, "patches", name, NULL);
  g_autoptr (GBytes) text = fl_text_load_verbatim (path, error);
  g_autoptr (FlPatch) patch = text != NULL ? fl_patch_parse (text, path, error) : NULL;

  if (patch == NULL)
    return FALSE;

  bug->patch = fl_store_hash (text);
  g_ptr_array_add (import->files, g_steal_pointer (&text));

  return TRUE;
}

/* Version 1 has only commit-db, which is the same list without a header. */
static FlCsv *
load_bug_list (const char *folder, GError **error)
{
  static const char *const columns[] = { "bug.id",    "revision.id.buggy", "revision.id.fixed",
                                         "report.id", "report.url",        NULL };
  g_autofree char *path = g_build_filename (folder, "active-bugs.csv", NULL);
  g_autofree char *older = g_build_filename (folder, "commit-db", NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS) && g_file_test (older, G_FILE_TEST_EXISTS))
    return fl_csv_load_headless (older, columns, error);

  return fl_csv_load (path, columns, error);
}

/* Adds their names to @names. */
static gboolean
read_deprecated (const char *folder, const char *project, GPtrArray *names, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "deprecated-bugs.csv", NULL);
  g_autoptr (FlCsv) csv = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0 || status.st_size == 0)
    return TRUE;

  csv = fl_csv_load (path, FL_STRV ("bug.id"), error);
  for (guint row = 0; csv != NULL && row < fl_csv_get_n_rows (csv); row++)
    g_ptr_array_add (names, fl_bug_row_join_name (project, fl_csv_get (csv, row, "bug.id")));

  return csv != NULL;
}

static void
warn_of_deprecated (FlImport *import, GPtrArray *names)
{
  g_autofree char *list = g_strjoinv (", ", (char **) names->pdata);

  if (names->len > 0)
    fl_progress_warn (import->progress, _ ("skipped, because Defects4J has deprecated them: %s."),
                      list);
}

static gboolean
read_project (FlImport *import,
              const char *folder,
              const char *project,
              GPtrArray *deprecated,
              GError **error)
{
  g_autoptr (FlCsv) csv = load_bug_list (folder, error);
  g_autoptr (Build) build = csv != NULL ? read_build (import, folder, error) : NULL;

  if (build != NULL && fl_csv_get_n_rows (csv) == 0)
    return fl_fail_at (error, fl_csv_get_path (csv), 0, _ ("this file lists no bug."));

  for (guint row = 0; build != NULL && row < fl_csv_get_n_rows (csv); row++)
    {
      g_autofree char *name = fl_bug_row_join_name (project, fl_csv_get (csv, row, "bug.id"));
      const char *url = fl_csv_get (csv, row, "report.url");
      const char *fix = fl_csv_get (csv, row, "revision.id.fixed");
      FlBug *bug = NULL;
      FlClaim *claim;

      if (g_ptr_array_find_with_equal_func (deprecated, name, g_str_equal, NULL))
        continue;

      if (fl_study_find_bug (import->bugs, name) != NULL)
        g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("%s is listed twice."), name);
      else if (*fix == '\0')
        g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("%s has no fixed revision."), name);
      else
        bug = fl_study_ensure_bug (import->bugs, name, error);

      if (bug == NULL)
        {
          fl_csv_prefix_error (csv, row, error);
          return FALSE;
        }

      claim = fl_bug_ensure_claim (bug, FL_ORIGIN_DEFECTS4J);
      claim->fix = g_ascii_strdown (fix, -1);
      claim->report_url = strstr (url, "://") != NULL ? g_strdup (url) : NULL;
      if (!read_triggers (folder, bug, error) || !read_patch (import, folder, bug, error)
          || !describe_build (build, bug, error))
        return FALSE;
    }

  return build != NULL && fl_csv_finish (csv, NULL, import->progress, error);
}

static gboolean
is_project (const char *folder)
{
  g_autofree char *triggers = g_build_filename (folder, "trigger_tests", NULL);

  return g_file_test (triggers, G_FILE_TEST_IS_DIR);
}

static gboolean
read_source (FlImport *import, GError **error)
{
  static const char *const places[] = { "framework/projects", "projects", "." };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *place = g_build_filename (import->source, places[i], NULL);
      g_auto (GStrv) names = fl_folder_list_names (place);
      g_autofree char *repositories = g_build_filename (place, "../../project_repos", NULL);
      g_autoptr (GPtrArray) deprecated = g_ptr_array_new_null_terminated (1, g_free, TRUE);
      gboolean found = FALSE;

      for (GStrv name = names; *name != NULL; name++)
        {
          g_autofree char *folder = g_build_filename (place, *name, NULL);

          if (!is_project (folder))
            continue;
          found = TRUE;
          if (fl_import_wants (import, *name)
              && !(read_deprecated (folder, *name, deprecated, error)
                   && read_project (import, folder, *name, deprecated, error)))
            return FALSE;
        }

      if (!found)
        continue;

      warn_of_deprecated (import, deprecated);
      if (import->repository == NULL)
        find_repositories (import, repositories);
      return TRUE;
    }

  return fl_fail_at (
      error, import->source, 0,
      _ ("this is not a checkout of Defects4J: it has no projects under framework/projects."));
}

const FlImporter fl_defects4j_importer = {
  .name = "defects4j",
  .title = N_ ("Defects4J"),
  .source_title = NC_ ("import from", "Checkout of Defects4J"),
  .description = N_ (
      "It gives fixes, tests and patches, but no dates. Those come from the replication package "
      "or the trackers."),
  .read = read_source,
  .is_default = TRUE,
};
