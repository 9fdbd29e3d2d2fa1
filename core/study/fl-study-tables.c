#include "study/fl-study-tables.h"

#include <glib/gi18n.h>

#include "base/fl-batch.h"
#include "study/fl-spectra.h"

GPtrArray *
fl_study_load_timelines (FlStudy *study,
                         GPtrArray *bugs,

                         const FlProgress *progress,
                         GError **error)
{
  GPtrArray *timelines = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_timeline_unref);
  g_autoptr (FlBatch) batch = fl_batch_new (_ ("Reading"), bugs->len, progress);

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_autoptr (GError) failure = NULL;
      g_autoptr (FlTimeline) timeline = fl_timeline_load (study, bug, &failure);

      if (timeline != NULL)
        g_ptr_array_add (timelines, g_steal_pointer (&timeline));
      fl_batch_item_done (batch, bug->name, failure);
    }
  fl_batch_finish (batch, error);

  return timelines;
}

static guint
choose_versions (FlStudy *study, GPtrArray *bugs)
{
  guint versions = 1U << FL_VERSION_VD4J | 1U << FL_VERSION_VBUGGY;

  for (guint i = 0; i < bugs->len; i++)
    for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
      if (!(versions & 1U << version) && fl_spectra_has (study, bugs->pdata[i], version))
        versions |= 1U << version;

  return versions;
}

FlTable *
fl_tabulate_versions (FlStudy *study,
                      GPtrArray *bugs,
                      guint versions,
                      const FlCriteria *criteria,
                      const FlProgress *progress,
                      GError **error)
{
  FlTable *table = fl_evaluation_table_new ((const char *const[]){ "bug", "version", NULL },
                                            criteria);
  g_autoptr (FlBatch) batch = fl_batch_new (_ ("Ranking"), bugs->len, progress);

  if (versions == 0)
    versions = choose_versions (study, bugs);

  for (guint i = 0; i < bugs->len; i++)
    {
      const FlBug *bug = bugs->pdata[i];
      g_auto (GStrv) tests = fl_bug_dup_test_names (bug);
      g_autoptr (GError) failure = NULL;

      for (FlVersion version = 0; version < FL_N_VERSIONS; version++)
        {
          g_autoptr (FlMeasurement) measurement = NULL;

          if ((versions & 1U << version)
              && fl_spectra_load (study, bug, version, &measurement, NULL,
                                  failure == NULL ? &failure : NULL))
            fl_evaluation_table_add (
                table, (const char *const[]){ bug->name, fl_version_names[version], NULL },
                measurement, (const char *const *) tests, criteria, progress);
        }
      fl_batch_item_done (batch, bug->name, failure);
    }
  fl_batch_finish (batch, error);

  return table;
}
