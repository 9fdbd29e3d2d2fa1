/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-stored-rankings.h"

#include "base/fl-encoding.h"
#include "base/fl-file.h"
#include "base/fl-folder.h"
#include "formats/fl-packed.h"
#include "lists/fl-ranking-file.h"
#include "results/fl-spectrum-slot.h"

#define FOLDER "rankings"

gboolean
fl_stored_rankings_is_valid_name (const char *name)
{
  return g_regex_match_simple ("^[A-Za-z][A-Za-z0-9_.+-]{0,63}$", name,
                               G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0);
}

GStrv
fl_stored_rankings_list_names (const char *study_folder)
{
  g_autofree char *path = g_build_filename (study_folder, FOLDER, NULL);
  g_auto (GStrv) names = fl_folder_list_names (path);
  g_autoptr (GStrvBuilder) valid = g_strv_builder_new ();

  for (GStrv name = names; *name != NULL; name++)
    if (fl_stored_rankings_is_valid_name (*name))
      g_strv_builder_add (valid, *name);

  return g_strv_builder_end (valid);
}

static char *
dup_path (const FlBugVersion *subject, const char *name)
{
  g_autofree char *file = g_strconcat (fl_version_names[subject->version], ".flrank", NULL);

  return g_build_filename (fl_study_get_folder (subject->study), FOLDER, name, subject->bug->name,
                           file, NULL);
}

/* A pinned ranking has a file beside it that names the tree which it ranks. */
static char *
dup_pin_path (const char *ranking_path)
{
  return g_strconcat (ranking_path, ".tree", NULL);
}

static const char *
get_tree (FlMeasurement *measurement)
{
  const char *tree = fl_measurement_get (measurement, FL_PROVENANCE_TREE);

  return tree != NULL ? tree : fl_measurement_get (measurement, FL_PROVENANCE_SOURCE);
}

gboolean
fl_stored_rankings_pin (const FlBugVersion *subject, GError **error)
{
  g_auto (GStrv) names = fl_stored_rankings_list_names (fl_study_get_folder (subject->study));
  const char *tree = get_tree (subject->measurement);

  for (GStrv name = names; tree != NULL && *name != NULL; name++)
    {
      g_autofree char *path = dup_path (subject, *name);
      g_autofree char *pin = dup_pin_path (path);
      g_autoptr (GBytes) contents = g_bytes_new (tree, strlen (tree));

      if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (pin, G_FILE_TEST_EXISTS)
          && !fl_file_write_with_parents (pin, contents, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_of_other_tree (const FlBugVersion *subject, const char *ranking_path)
{
  g_autofree char *pin = dup_pin_path (ranking_path);
  g_autofree char *tree = g_file_test (pin, G_FILE_TEST_EXISTS) ? fl_text_load (pin, NULL) : NULL;
  g_autofree char *path = fl_spectrum_slot_dup_path (
      &(FlSpectrumSlot){ subject->study, subject->bug, subject->version });
  g_autoptr (FlMeasurement) stored = NULL;

  if (tree != NULL)
    stored = fl_measurement_is_index (subject->measurement)
                 ? fl_measurement_ref (subject->measurement)
                 : fl_packed_read_provenance (path, NULL);

  return stored != NULL && g_strcmp0 (get_tree (stored), tree) != 0;
}

GStrv
fl_stored_rankings_list_out_of_date (FlStudy *study, const FlBug *bug, FlVersion version)
{
  g_auto (GStrv) names = fl_stored_rankings_list_names (fl_study_get_folder (study));
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  FlBugVersion subject = { study, bug, version };

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = dup_path (&subject, *name);

      if (is_of_other_tree (&subject, path))
        g_strv_builder_add (found, *name);
    }

  return g_strv_builder_end (found);
}

gboolean
fl_stored_rankings_has (const FlBugVersion *subject, const char *name)
{
  g_autofree char *path = dup_path (subject, name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

gboolean
fl_stored_rankings_load (const FlBugVersion *subject,
                         const char *name,
                         FlImportedRanking **ranking,
                         GError **error)
{
  g_autofree char *path = dup_path (subject, name);

  *ranking = NULL;
  if (!g_file_test (path, G_FILE_TEST_EXISTS) || is_of_other_tree (subject, path))
    return TRUE;
  *ranking = fl_ranking_file_unpack (path, error);

  return *ranking != NULL;
}

gboolean
fl_stored_rankings_save (const FlBugVersion *subject,
                         const char *name,
                         FlImportedRanking *ranking,
                         FlJournal *journal,
                         GError **error)
{
  g_autoptr (GBytes) packed = fl_ranking_file_pack (ranking);
  g_autofree char *path = dup_path (subject, name);
  g_autofree char *pin = dup_pin_path (path);
  const char *tree = fl_measurement_is_index (subject->measurement)
                         ? get_tree (subject->measurement)
                         : NULL;
  g_autoptr (GBytes) pinned = tree != NULL ? g_bytes_new (tree, strlen (tree)) : NULL;

  return fl_journal_write (journal, path, packed, error)
         && fl_journal_write (journal, pin, pinned, error);
}
