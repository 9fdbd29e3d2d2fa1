/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "dispatch/fl-command.h"
#include "importers/fl-import.h"
#include "study/fl-study-file.h"

typedef struct
{
  FlImportOptions import;
  const char *technique;
} Options;

static const FlOption options[] = {
  { "from", 0, FL_TEXT (Options, import.source),
    N_ ("The replication package, a benchmark’s checkout or file, a CSV file, or a pattern such as "
        "'DIR/{bug}/{version}.csv'"),
    N_ ("PATH"), FL_OPTION_ONCE },
  { "repo", 0, FL_TEXT (Options, import.repository), N_ ("The git repository of the one --project"),
    N_ ("DIR") },
  { "technique", 0, FL_TEXT (Options, technique), N_ ("The name under which rankings are kept"),
    N_ ("NAME") },
  { NULL },
};

static GStrv
list_choices (guint index)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const FlImporter *const *importer = fl_importers; *importer != NULL; importer++)
    g_strv_builder_add (names, (*importer)->name);
  g_strv_builder_add_many (names, "reports", "rankings", NULL);

  return index == 0 ? g_strv_builder_end (names) : NULL;
}

static gboolean
check (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  const char *kind = invocation->arguments[0];
  GStrv projects = invocation->selection.projects;
  FlImportOptions *import = &own->import;

  if (g_ascii_strcasecmp (kind, "rankings") == 0)
    return (own->technique != NULL && import->source != NULL && import->repository == NULL)
           || fl_fail_usage (error, _ ("rankings take --technique and --from."));
  if (g_ascii_strcasecmp (kind, "reports") == 0)
    return (import->source != NULL && own->technique == NULL && import->repository == NULL
            && invocation->versions == 0)
           || fl_fail_usage (error,
                             _ ("reports take --from, and no --technique, --repo or --version."));
  if (own->technique != NULL || invocation->versions != 0 || invocation->selection.bugs != NULL)
    return fl_fail_usage (error, _ ("--technique, --bug and --version are for rankings."));

  import->projects = projects;
  import->importer = fl_importers_find (kind, error);
  if (import->importer == NULL)
    return FALSE;
  if (import->source == NULL)
    return fl_fail_usage (error, _ ("say where it is with --from."));

  return import->repository == NULL || (projects != NULL && projects[1] == NULL)
         || fl_fail_usage (error, _ ("--repo needs one --project to belong to."));
}

/* A technique is judged on the bugs that it ranks, so a missing list would flatter it. */
static void
warn_of_missing_rankings (FlInvocation *invocation, GArray *found)
{
  g_autoptr (FlStudy) study = fl_study_open (invocation->arguments[1], NULL);
  g_autoptr (GPtrArray) bugs = study != NULL ? fl_study_select (study, &invocation->selection, NULL)
                                             : NULL;
  g_autoptr (GHashTable) ranked = g_hash_table_new (NULL, NULL);

  for (guint i = 0; bugs != NULL && i < found->len; i++)
    g_hash_table_add (ranked, fl_study_find_bug (study, g_array_index (found, FlPathMatch, i).bug));

  if (bugs != NULL && g_hash_table_size (ranked) < bugs->len)
    fl_progress_warn (invocation->progress,
                      _ ("these lists are for %u of %u bugs, and the technique is not judged on a "
                         "bug without one. Where it gave no answer, import an empty file."),
                      g_hash_table_size (ranked), bugs->len);
}

static gboolean
import_rankings (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autoptr (GArray) found = fl_path_pattern_find (own->import.source, &invocation->selection,
                                                   invocation->versions, invocation->progress,
                                                   error);

  if (found == NULL
      || !fl_import_rankings (invocation->arguments[1], own->technique, found, invocation->journal,
                              invocation->progress, invocation->cancellable, error))
    return FALSE;

  warn_of_missing_rankings (invocation, found);
  fl_invocation_say (invocation, _ ("Rankings imported: %u."), found->len);

  return TRUE;
}

static gboolean
import_reports (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  const char *source = own->import.source;
  g_autofree char *pattern = g_file_test (source, G_FILE_TEST_IS_DIR)
                                 ? g_build_filename (source, "{bug}.json", NULL)
                                 : g_strdup (source);
  g_autoptr (GArray) found = fl_path_pattern_find (
      pattern, &invocation->selection, 1U << FL_VERSION_VD4J, invocation->progress, error);
  guint count;

  if (found == NULL
      || !fl_import_reports (invocation->arguments[1], found, &count, invocation->journal,
                             invocation->progress, error))
    return FALSE;

  fl_invocation_say (invocation, _ ("Reports imported: %u."), count);

  return TRUE;
}

static void
say_counts (FlInvocation *invocation, FlStudy *imported)
{
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (imported);
  g_autoptr (GPtrArray) projects = fl_study_list_projects (imported);
  guint n_tests = 0;
  guint n_repositories = 0;

  for (guint i = 0; i < bugs->len; i++)
    n_tests += ((FlBug *) bugs->pdata[i])->triggers->len;

  if (n_tests > 0)
    fl_invocation_say (invocation, _ ("Bugs imported: %u. Triggering tests: %u."), bugs->len,
                       n_tests);
  else
    fl_invocation_say (invocation, _ ("Bugs imported: %u."), bugs->len);

  for (guint i = 0; i < projects->len; i++)
    n_repositories += ((FlProject *) projects->pdata[i])->repository != NULL;
  if (n_repositories > 0 && !fl_invocation_has (invocation, "repo"))
    fl_invocation_say (invocation, _ ("Repositories found: %u."), n_repositories);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  Options *own = invocation->options;
  g_autoptr (FlStudy) imported = NULL;

  if (own->technique != NULL)
    return import_rankings (invocation, error);
  if (own->import.importer == NULL)
    return import_reports (invocation, error);

  imported = fl_import (invocation->arguments[1], &own->import, invocation->progress,
                        invocation->cancellable, error);
  if (imported != NULL)
    say_counts (invocation, imported);

  return imported != NULL;
}

const FlCommand fl_import_command = {
  .name = "import",
  .section = FL_SECTION_BUILD,
  /* Translators: %s is a list such as defects4j|csv. */
  .arguments = N_ ("%s STUDY"),
  .summary = N_ ("Bring in bugs, the texts of their reports, or another technique’s rankings"),
  .list_choices = list_choices,
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_SELECTION | FL_TAKES_VERSION,
  .check = check,
  .run = run,
};
